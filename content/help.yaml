# The help centre. The sales chat answers from it too, so make each answer stand alone.
# "alsoAsked" lists other wordings for the chat to recognise. They are not shown.
- title: Getting started
  questions:
    - question: What is {brand}?
      alsoAsked:
        - How does it work?
        - What do members get?
      answer: A coaching membership for executives, entrepreneurs and professionals. You do a short practice each day, track outcomes against your own baseline, and take the record to group coaching or to your own coach.
      link: { label: See the features, href: /features }
    - question: How does the free trial work?
      alsoAsked:
        - How long does the trial last?
        - Does the trial need a card or payment details?
        - Is a card needed to start?
      answer: The trial lasts {trialDays} days and needs no card. It gives you the features of the path you choose, and you can switch path while it runs. There is one trial for each account. Joining a mastermind or booking a one-to-one during the trial needs our approval.
      link: { label: Start a trial, href: /signup }
    - question: What happens when my trial ends?
      alsoAsked:
        - Does the trial renew automatically?
      answer: Nothing is charged. You can still read, export and delete your own data. To add practice, open lessons and groups or use the AI coach again, choose a paid plan.
    - question: How much time does it take each day?
      answer: About twenty minutes. A day has two to five short activities, and each one works on a phone.
    - question: Is there an app for iPhone or Android?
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
      answer: '{prices} Prices are in {currencyName} and include any {taxName}.'
      link: { label: Compare the plans, href: /pricing }
    - question: Is it cheaper to pay yearly?
      answer: Yes. A year costs {heart.yearlyPrice} on {heart.name}, {mind.yearlyPrice} on {mind.name} and {spirit.yearlyPrice} on {spirit.name}, paid at the start.
    - question: Which plan should I choose?
      alsoAsked:
        - Help me decide between the plans
        - What plans are there?
        - How do the paths differ?
      answer: '{heart.name} suits founders building a personal brand. {mind.name} adds a private coach and the executive mastermind. {spirit.name} adds the wealth builder mastermind, course creation and media opportunities. Each includes the one before it.'
      link: { label: Compare the plans, href: /pricing }
    - question: Can I change my plan?
      alsoAsked:
        - Can I switch from Heart to Mind or Spirit later?
      answer: Yes, upgrade or downgrade at any time from Subscription in your settings. Your practice, journal and results stay with you.
    - question: How do I cancel?
      answer: Open Subscription in your settings and cancel there. There is no notice period or fee, and you keep access until the end of the period you have paid for.
    - question: Can I get a refund? {if guarantee}
      alsoAsked:
        - What if I am not happy or satisfied?
      answer: Within {guaranteeDays} days of your first payment you can, but not after that. Claim the money-back guarantee from Subscription in your settings. It refunds you in full to the card you paid with, and ends the membership. You need not give a reason.
    - question: How do I pay, and where are my invoices?
      alsoAsked:
        - Which payment methods are there?
        - Can I pay by card?
        - Can my company have an invoice for expenses?
      answer: You pay by card through Stripe, so we never see the card number. Change your card or download invoices from Subscription in your settings.
    - question: What if I was charged twice, or by mistake?
      answer: Write to {email} with the date and the amount, and a person will check it and put it right. Your invoices are under Subscription in your settings.
    - question: What happens if a payment fails?
      answer: We email you, and your access carries on for a grace period of {graceDays} days while you update your card. Nothing that you have written is deleted.

- title: Coaching and practice
  questions:
    - question: Do I get a real coach?
      alsoAsked:
        - Is it only AI?
        - Is there group coaching?
        - Does the cheapest plan include one-to-one coaching?
      answer: Every plan has monthly group coaching with a person. {heart.name} has no private one-to-one sessions. They start with {mind.name}, and the pricing page shows how many each plan has in a month.
      link: { label: Compare the plans, href: /pricing }
    - question: Can I message my coach between sessions?
      answer: Yes, on every plan, under Your coach. Actions that your coach gives you appear beside your daily practice.
    - question: What does the AI coach do?
      answer: It makes a 90-day plan that you can edit, gives insights that name their sources, and answers questions from your own records. It is built in. If we connect an outside AI model, you are asked before it is used, and can decline.
    - question: Is there a community? {if community}
      answer: Yes, on every plan. Members post wins and questions there under their own names, and our team moderates it.
    - question: How is my streak counted?
      answer: A day counts when you finish all of its activities, by the date in your own time zone. Un-ticking an activity and ticking it again adds nothing.
    - question: Which fitness trackers and calendars does it work with? {if recovery}
      answer: Invitations open in Google Calendar, Outlook and Apple Calendar. Polar watches connect, but you do not need a fitness tracker, because a daily check-in feeds the same scores. Garmin, Oura and Apple Watch do not connect. The integrations list on the home page gives the status of each device.
      link: { label: See the integrations, href: /#integrations }
    - question: Do you guarantee results?
      answer: No coach honestly can, because results depend on your work and your market. What we guarantee is your money back within {guaranteeDays} days of your first payment. Coaching is not medical, legal or financial advice.

- title: Account and privacy
  questions:
    - question: I have forgotten my password. What do I do?
      answer: Ask for a reset link on the sign-in page, and we will email it to you. If it does not arrive in a few minutes, look in your junk folder.
      link: { label: Sign in, href: /signin }
    - question: How do I keep my account secure?
      answer: Confirm your email address, then add a second factor under Security in your settings. You can also sign out of every device from there.
    - question: Who can read my journal and practice responses?
      alsoAsked:
        - Is what I write shared with anyone?
      answer: You. Staff cannot read them in the console, and your coach sees an entry only if you share it. They go to an outside AI model only with your consent, which is off until you give it.
      link: { label: Read the privacy policy, href: /privacy }
    - question: Can I export or delete my data?
      alsoAsked:
        - Can I download what I wrote?
        - How do I delete my account?
      answer: You can do both from your settings, even after a trial or plan has ended. Deleting your account also ends your subscription and our marketing email, and cannot be undone.
    - question: Where is my data stored?
      answer: In Google’s Firebase service. Card details stay with Stripe. The privacy policy lists everyone who handles data for us.
      link: { label: Read the privacy policy, href: /privacy }
    - question: How do I stop marketing email?
      answer: Use the unsubscribe link in any such email. We send marketing only to people who have confirmed that they want it.
    - question: How do I reach a person?
      alsoAsked:
        - What is your email address?
        - Where do I get help or customer support?
      answer: Write to {email}. A member of the team reads every message.
