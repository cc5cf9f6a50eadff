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
        - What do I get for my money as a member?
        - Give me an overview of the membership
        - What is your approach or method?
        - What does a typical week look like?
      answer: Coaching with an app behind it. You do a short practice each day, keep a private journal, track goals against your own baseline, and can write to your coach.
      link: { label: See how it works, href: /how-it-works }
    - question: How does the free trial work? {if trial}
      alsoAsked:
        - How long does the trial last?
        - Does the trial need a card?
        - Is there a free trial?
        - Can I try it before I pay?
        - Can I test it first without committing?
        - Do I have to enter my credit card to try it?
        - How many days is the trial?
        - What is included in the trial?
        - Do I get full access to every feature on the trial?
        - Can I have a second trial, or extend mine?
      answer: It lasts {trialDays} days and needs no card, and nothing is charged when it ends. A private session during the trial needs our approval.
      link: { label: Start a trial, href: /signup }
    - question: Is there an app for my phone?
      alsoAsked:
        - Is there a mobile app?
        - Does it work on my phone?
        - Do I have to download or install anything?
        - Are you in the App Store or Google Play?
        - Can I use it on a laptop and a tablet?
        - Is it a website or an app?
        - Which devices and browsers does it run on?
        - Does it work on a Mac or Windows?
      answer: It runs in the browser on any phone, tablet or computer. There is nothing to download.

- title: Plans and billing
  questions:
    - question: How much does it cost?
      alsoAsked:
        - What do you charge?
        - What plans are there?
        - Is it free?
        - How much is it?
        - What is the price?
        - Pricing
        - What are your fees?
        - How much is the membership per month?
        - What is the cheapest plan?
        - What will I pay each month?
        - Is tax added on top?
      answer: '{prices} Prices are in {currencyName} and include any {taxName}.'
      link: { label: Compare the plans, href: /pricing }
    - question: How do I change plan or cancel?
      alsoAsked:
        - Can I cancel at any time?
        - How do I cancel my subscription?
        - I want to cancel my membership
        - Am I locked into a contract?
        - Is there a minimum term?
        - Can I upgrade later?
        - How do I downgrade?
        - Can I start on the cheapest plan and move up?
      answer: Open Subscription in your settings. You keep access until the end of the period that you have paid for.
    - question: Can I get a refund? {if guarantee}
      alsoAsked:
        - What is your refund policy?
        - Is there a money-back guarantee?
        - Can I have my money back?
        - How do I claim a refund?
        - How long do I have to ask for a refund?
        - What if I join and do not like it?
        - What if I change my mind after paying?
        - Is there a cooling-off period?
      answer: Within {guaranteeDays} days of your first payment, claim it from Subscription in your settings.
    - question: How do I pay, and where are my invoices?
      alsoAsked:
        - Where do I download a receipt?
        - Do you take Visa, Mastercard or Amex?
        - Do you accept PayPal, bank transfer or direct debit?
        - How do I update my card details?
        - Can I expense it or put it on a company card?
        - My accountant needs my invoices
        - Is paying by card secure?
        - Who processes the payments?
      answer: By card, through Stripe. Change your card or download invoices from Subscription in your settings.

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
      answer: Ask for a reset link on the sign-in page.
      link: { label: Sign in, href: /signin }
    - question: Who can read my journal?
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
      answer: You. Your coach sees an entry only if you share it.
      link: { label: Read the privacy policy, href: /privacy }
    - question: Can I export or delete my data?
      alsoAsked:
        - How do I delete my account?
        - How do I get a copy of my data?
        - Can I take my journal with me if I leave?
        - How do I erase the data that you hold?
        - What happens to my data after I cancel?
        - I want to close my account permanently
        - How do I export my journal?
        - Can I remove my personal information?
        - How do I make a subject access request?
      answer: You can do both from your settings, even after a trial or plan has ended.
    - question: How do I reach a person?
      alsoAsked:
        - What is your email address?
        - How do I contact you?
        - How do I get in touch with the team?
        - Is there a phone number or an email for support?
        - What are your contact details?
        - Who do I complain to?
        - Who do I write to about a problem?
        - How do I contact customer service?
      answer: Write to {email}.
