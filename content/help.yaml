# The help centre. The sales chat answers from it too, so make each answer stand alone.
# "alsoAsked" lists other wordings for the chat to recognise. They are not shown.
- title: Getting started
  questions:
    - question: What is {brand}?
      alsoAsked:
        - How does it work?
        - What do members get?
        - What do you do?
        - What is this all about?
        - What exactly are you selling?
        - Explain the service to me
        - Is this a course, an app or coaching?
        - What do I get for my money as a member?
        - How does the coaching programme work in practice?
        - Give me an overview of the membership
        - What is your approach or method?
        - What does a typical week look like?
        - How is this different from ordinary executive coaching?
        - Tell me about your company
        - What is it?
      answer: A coaching membership for executives, entrepreneurs and professionals. You do a short practice each day, track outcomes against your own baseline, and take the record to group coaching or to your own coach.
      link: { label: See the features, href: /features }
    - question: How does the free trial work?
      alsoAsked:
        - How long does the trial last?
        - Does the trial need a card or payment details?
        - Is a card needed to start?
        - Do I need a card for the trial?
        - Is there a free trial?
        - Can I try it before I pay?
        - Can I test it first without committing?
        - Do I have to enter my credit card to try it?
        - How many days is the trial?
        - What is included in the trial?
        - Do I get full access to every feature on the trial?
        - Can I have a second trial, or extend mine?
        - Can I switch path during the trial?
        - Can I book a one-to-one session during the trial?
        - Can I look around or see a demo before I buy?
        - I do not want to give my card details just to try it
      answer: The trial lasts {trialDays} days and needs no card. It gives you the features of the path you choose, and you can switch path while it runs. There is one trial for each account. Joining a mastermind or booking a one-to-one during the trial needs our approval.
      link: { label: Start a trial, href: /signup }
    - question: What happens when my trial ends?
      alsoAsked:
        - Does the trial renew automatically?
        - Will I be charged automatically after the trial?
        - Do I have to cancel the trial so that I am not billed?
        - What if I forget to cancel before the free week is up?
        - Do I lose my work when the trial expires?
        - What if I do not continue after the trial?
        - Does the trial roll into a paid subscription?
        - My trial has run out, so what now?
        - Will you take money when the free period is over?
        - Can I cancel the trial?
      answer: Nothing is charged. You can still read, export and delete your own data. To add practice, open lessons and groups or use the AI coach again, choose a paid plan.
    - question: How much time does it take each day?
      alsoAsked:
        - What is the time commitment?
        - How many hours a week do I need to put in?
        - How long is the daily practice?
        - I am very busy, so can I fit it in?
        - How many minutes a day?
        - I do not have much spare time
        - Is there a lot of homework?
        - Will it fit round a full-time job, travel and family?
        - What do the daily exercises involve?
        - How much work is it?
        - How many hours a month does it take?
        - Is ten minutes a day enough?
      answer: About twenty minutes. A day has two to five short activities, and each one works on a phone.
    - question: Is there an app for iPhone or Android?
      alsoAsked:
        - Is there a mobile app?
        - Does it work on my phone?
        - Do I have to download or install anything?
        - Are you in the App Store or Google Play?
        - Can I use it on a laptop and a tablet?
        - Is it a website or an app?
        - Which devices and browsers does it run on?
        - Does it work on a Mac or Windows?
        - I cannot find the app
      answer: It runs in the browser on any phone, tablet or computer, with the same account on each. There is nothing to download from an app store.

- title: Plans and billing
  questions:
    - question: How much does it cost?
      alsoAsked:
        - What do you charge?
        - What is the monthly price of each plan?
        - What is the lowest starting price?
        - Is it free?
        - Can I pay in US dollars?
        - How much is it?
        - What is the price?
        - Pricing
        - What are your fees?
        - How much is the membership per month?
        - What is the cheapest plan?
        - What will I pay each month?
        - Do the prices include VAT?
        - Is tax added on top?
        - Which currency do you charge in?
        - Are there any hidden fees or extra charges?
        - Give me a ballpark figure
        - Send me a price list
        - Is it expensive?
        - How much is coaching?
        - Is there a joining or set-up fee?
      answer: '{prices} Prices are in {currencyName} and include any {taxName}.'
      link: { label: Compare the plans, href: /pricing }
    - question: Is it cheaper to pay yearly?
      alsoAsked:
        - Is there an annual discount?
        - Can I pay for a year up front?
        - How much is it per year?
        - What do I save by paying annually instead of monthly?
        - Do you have an annual plan?
        - Is billing monthly or yearly?
        - Is there a better deal if I commit for twelve months?
        - What is the annual price?
      answer: Yes. A year costs {heart.yearlyPrice} on {heart.name}, {mind.yearlyPrice} on {mind.name} and {spirit.yearlyPrice} on {spirit.name}, paid at the start.
    - question: Which plan should I choose?
      alsoAsked:
        - Help me decide between the plans
        - What plans are there?
        - How do the paths differ?
        - What is the difference between the plans?
        - Compare the plans
        - What is the difference between Heart, Mind and Spirit?
        - Heart or Mind?
        - Mind versus Spirit
        - Which tier do you recommend for a founder or an executive?
        - Which plan is best for me?
        - I am not sure which membership to pick
        - What are the membership options?
        - Is the higher tier worth the extra money?
        - Which plan includes the mastermind? {if mastermind}
        - Which level should I start on?
        - What does the top plan have that the basic one does not?
      answer: '{heart.name} suits founders building a personal brand. {mind.name} adds a private coach and the executive mastermind. {spirit.name} adds the wealth builder mastermind, course creation and media opportunities. Each includes the one before it.'
      link: { label: Compare the plans, href: /pricing }
    - question: Can I change my plan?
      alsoAsked:
        - Can I switch from Heart to Mind or Spirit later?
        - Can I upgrade later?
        - How do I downgrade?
        - Can I start on the cheapest plan and move up?
        - Can I drop down to a lower tier?
        - Do I keep my progress if I switch plan?
        - What if I pick the wrong plan?
        - How do I upgrade my subscription?
        - I want to move to a cheaper plan
        - Am I stuck with the plan that I choose?
      answer: Yes, upgrade or downgrade at any time from Subscription in your settings. Your practice, journal and results stay with you.
    - question: How do I cancel?
      alsoAsked:
        - Can I cancel at any time?
        - How do I cancel my subscription?
        - I want to cancel my membership
        - Am I locked into a contract?
        - Is there a minimum term?
        - How much notice do I have to give?
        - Is there a cancellation fee or penalty for leaving early?
        - What is your cancellation policy?
        - Do I keep access after I cancel?
        - How do I stop my subscription renewing?
        - Is it month to month?
        - How easy is it to get out?
        - I do not want to be tied in
        - How do I stop paying?
        - How do I cancel my plan?
      answer: Open Subscription in your settings and cancel there. There is no notice period or fee, and you keep access until the end of the period you have paid for.
    - question: Can I get a refund? {if guarantee}
      alsoAsked:
        - What if I am not happy or satisfied?
        - What is your refund policy?
        - Is there a money-back guarantee?
        - Can I have my money back?
        - How do I claim a refund?
        - How long do I have to ask for a refund?
        - What if I join and do not like it?
        - What if I change my mind after paying?
        - Is there a cooling-off period?
        - I want my money back
        - Do I have to give a reason for a refund?
      answer: Within {guaranteeDays} days of your first payment you can, but not after that. Claim the money-back guarantee from Subscription in your settings. It refunds you in full to the card you paid with, and ends the membership. You need not give a reason.
    - question: How do I pay, and where are my invoices?
      alsoAsked:
        - Which payment methods are there?
        - Can I pay by card?
        - Can my company have an invoice for expenses?
        - Where do I download a receipt?
        - Can I get a VAT invoice?
        - Do you take Visa, Mastercard or Amex?
        - Do you accept PayPal, bank transfer or direct debit?
        - How do I update my card details?
        - Can I expense it or put it on a company card?
        - My accountant needs my invoices
        - Is paying by card secure?
        - Who processes the payments?
        - Can my employer pay?
        - Where is my billing history?
        - Do you store my card number?
      answer: You pay by card through Stripe, so we never see the card number. Change your card or download invoices from Subscription in your settings.
    - question: What if I was charged twice, or by mistake?
      alsoAsked:
        - I have been charged twice
        - You billed me the wrong amount
        - There is a duplicate payment on my bank statement
        - I was double charged this month
        - You took money after I cancelled
        - I do not recognise this charge
        - I have been overcharged
        - There is an error on my bill
        - Two payments came out of my account
      answer: Write to {email} with the date and the amount, and a person will check it and put it right. Your invoices are under Subscription in your settings.
    - question: What happens if a payment fails?
      alsoAsked:
        - My card was declined
        - My payment did not go through
        - Will I lose access if I miss a payment?
        - My card has expired
        - Is there a grace period for late payment?
        - I got an email saying that my payment failed
        - Will I be locked out if my payment bounces?
      answer: We email you, and your access carries on for a grace period of {graceDays} days while you update your card. Nothing that you have written is deleted.

- title: Coaching and practice
  questions:
    - question: Do I get a real coach?
      alsoAsked:
        - Is it only AI?
        - Is there group coaching?
        - Does the cheapest plan include one-to-one coaching?
        - Is the coaching from a human or from AI?
        - Will I work with an actual person?
        - Is there live coaching, or only videos and software?
        - Do I get my own personal coach?
        - Are the coaches real people?
        - Is one-to-one coaching included?
        - Is it group or individual coaching?
        - I do not want to be coached by a bot
        - Is it all automated?
        - How often are the group calls?
        - Which plans have a private coach?
      answer: Every plan has monthly group coaching with a person. {heart.name} has no private one-to-one sessions. They start with {mind.name}, and the pricing page shows how many each plan has in a month.
      link: { label: Compare the plans, href: /pricing }
    - question: Can I message my coach between sessions?
      alsoAsked:
        - Can I contact my coach outside our calls?
        - Is there support between sessions?
        - Can I text or email my coach a question?
        - Can I send my coach a message?
        - What if something comes up before my next session?
        - Does every plan include messaging?
        - Do I have to wait for the next call to ask my coach something?
      answer: Yes, on every plan, under Your coach. Actions that your coach gives you appear beside your daily practice.
    - question: What does the AI coach do?
      alsoAsked:
        - How does the AI work?
        - What is the AI for?
        - Is the AI coach just ChatGPT?
        - Which AI model do you use?
        - Do I have to use the AI?
        - Can I turn off or opt out of the AI?
        - Is my data sent to an outside AI company?
        - What is the 90-day plan?
        - Tell me about the AI features
        - I do not want to use AI
      answer: It makes a 90-day plan that you can edit, gives insights that name their sources, answers questions from your own records, and helps you think things through. You are asked before an outside AI model is used, and can decline.
    - question: Is there a community? {if community}
      alsoAsked:
        - Can I meet or network with other members?
        - Is there a forum or a members’ group?
        - Can I talk to peers?
        - Is there a Slack, WhatsApp or Facebook group?
        - Can I post anonymously in the community?
        - Is the community moderated?
        - Will I be doing this alone?
        - Can I connect with other founders and leaders?
      answer: Yes, on every plan. Members post wins and questions there under their own names, and our team moderates it.
    - question: How is my streak counted?
      alsoAsked:
        - How do streaks work?
        - What happens if I miss a day?
        - What counts as a completed day?
        - Why did my streak reset?
        - Does travelling to another time zone break my streak?
        - Do I have to finish every activity to keep my streak?
        - What are the rules for a streak?
      answer: A day counts when you finish all of its activities, by the date in your own time zone. Un-ticking an activity and ticking it again adds nothing.
    - question: Which fitness trackers and calendars does it work with? {if recovery}
      alsoAsked:
        - Does it sync with my Apple Watch?
        - Can I connect my Garmin, Oura ring, Whoop or Fitbit?
        - Do I need a wearable?
        - Does it work with Polar?
        - Does it integrate with Google Calendar or Outlook?
        - Which integrations do you have?
        - Can I add sessions to my calendar?
        - I do not have a smartwatch
        - Can it import my sleep and health data?
        - Which wearables are supported?
        - How do I connect my watch?
      answer: Invitations open in Google Calendar, Outlook and Apple Calendar. Polar watches connect, but you do not need a fitness tracker, because a daily check-in feeds the same scores. Garmin, Oura and Apple Watch do not connect. The integrations list on the home page gives the status of each device.
      link: { label: See the integrations, href: /#integrations }
    - question: Do you guarantee results?
      alsoAsked:
        - Does it really work?
        - What results can I expect?
        - Will I earn more or get promoted?
        - Can you promise a return on my investment?
        - What if I see no results?
        - How soon will I see a difference?
        - Is success guaranteed?
        - Will it grow my revenue?
        - Is this therapy, or medical, legal or financial advice?
      answer: No coach honestly can, because results depend on your work and your market. What we guarantee is your money back within {guaranteeDays} days of your first payment. Coaching is not medical, legal or financial advice.

- title: Account and privacy
  questions:
    - question: I have forgotten my password. What do I do?
      alsoAsked:
        - How do I reset my password?
        - I forgot my password
        - I cannot log in
        - I am locked out of my account
        - The reset email has not arrived
        - My password is not working
        - I have trouble signing in
        - How do I change my password?
        - I cannot get into my account
      answer: Ask for a reset link on the sign-in page, and we will email it to you. If it does not arrive in a few minutes, look in your junk folder.
      link: { label: Sign in, href: /signin }
    - question: How do I keep my account secure?
      alsoAsked:
        - Do you support two-factor authentication?
        - How do I turn on 2FA?
        - How do I sign out of all devices?
        - Someone else may have got into my account
        - My account has been hacked
        - How secure is my account?
        - Can I use an authenticator app?
        - I lost my laptop and was still signed in
        - How do I protect my login?
      answer: Confirm your email address, then add a second factor under Security in your settings. You can also sign out of every device from there.
    - question: Who can read my journal and practice responses?
      alsoAsked:
        - Is what I write shared with anyone?
        - Is my journal private?
        - Can my coach see my journal?
        - Can your staff read my entries?
        - Is it confidential?
        - Will my employer or boss see what I write?
        - Who has access to my notes and answers?
        - Does the AI read my journal?
        - Is what I write used to train AI?
        - Can other members see my reflections?
        - I do not want anyone to read what I write
        - Will sensitive things stay private?
      answer: You. Staff cannot read them in the console, and your coach sees an entry only if you share it. They go to an outside AI model only with your consent, which is off until you give it.
      link: { label: Read the privacy policy, href: /privacy }
    - question: Can I export or delete my data?
      alsoAsked:
        - Can I download what I wrote?
        - How do I delete my account?
        - How do I get a copy of my data?
        - Can I take my journal with me if I leave?
        - How do I erase the data that you hold?
        - What happens to my data after I cancel?
        - I want to close my account permanently
        - How do I make a GDPR request to be forgotten?
        - How do I export my journal?
        - Can I remove my personal information?
        - How do I make a subject access request?
      answer: You can do both from your settings, even after a trial or plan has ended. Deleting your account also ends your subscription and our marketing email, and cannot be undone.
    - question: Where is my data stored?
      alsoAsked:
        - Where are your servers?
        - Who hosts my data?
        - Is my data kept in the UK, the EU or the US?
        - Which third parties handle my information?
        - Which cloud provider do you use?
        - Is my data safe with you?
        - Are you GDPR compliant?
        - Do you sell or share my data?
        - Where is your privacy policy?
        - Who are your sub-processors?
      answer: In Google’s Firebase service. Card details stay with Stripe. The privacy policy lists everyone who handles data for us.
      link: { label: Read the privacy policy, href: /privacy }
    - question: How do I stop marketing email?
      alsoAsked:
        - How do I unsubscribe?
        - Take me off your mailing list
        - Stop sending me emails
        - I get too many emails from you
        - Will you spam me if I sign up?
        - I do not want your newsletter
        - How do I opt out of promotional messages?
      answer: Use the unsubscribe link in any such email. We send marketing only to people who have confirmed that they want it.
    - question: How do I reach a person?
      alsoAsked:
        - What is your email address?
        - Where do I get help or customer support?
        - How do I contact you?
        - How do I get in touch with the team?
        - Is there a phone number or an email for support?
        - What are your contact details?
        - Who do I complain to?
        - Who do I write to about a problem?
        - How do I contact customer service?
        - Can I talk to a real person?
      answer: Write to {email}. A member of the team reads every message.
