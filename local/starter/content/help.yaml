# The help centre. The sales chat answers from it too, so make each answer stand alone.
# "alsoAsked" lists other wordings for the chat to recognise. They are not shown.
- title: Getting started
  questions:
    - question: What is {brand}?
      alsoAsked: ['How does it work?', 'What do members get?']
      answer: Coaching with an app behind it. You do a short practice each day, keep a private journal, track goals against your own baseline, and can write to your coach.
      link: { label: See how it works, href: /how-it-works }
    - question: How does the free trial work? {if trial}
      alsoAsked: ['How long does the trial last?', 'Does the trial need a card?']
      answer: It lasts {trialDays} days and needs no card, and nothing is charged when it ends. A private session during the trial needs our approval.
      link: { label: Start a trial, href: /signup }
    - question: Is there an app for my phone?
      answer: It runs in the browser on any phone, tablet or computer. There is nothing to download.

- title: Plans and billing
  questions:
    - question: How much does it cost?
      alsoAsked: ['What do you charge?', 'What plans are there?', 'Is it free?']
      answer: '{prices} Prices are in {currencyName} and include any {taxName}.'
      link: { label: Compare the plans, href: /pricing }
    - question: How do I change plan or cancel?
      answer: Open Subscription in your settings. You keep access until the end of the period that you have paid for.
    - question: Can I get a refund? {if guarantee}
      answer: Within {guaranteeDays} days of your first payment, claim it from Subscription in your settings.
    - question: How do I pay, and where are my invoices?
      answer: By card, through Stripe. Change your card or download invoices from Subscription in your settings.

- title: Account and privacy
  questions:
    - question: I have forgotten my password. What do I do?
      answer: Ask for a reset link on the sign-in page.
      link: { label: Sign in, href: /signin }
    - question: Who can read my journal?
      alsoAsked: ['Is what I write shared with anyone?']
      answer: You. Your coach sees an entry only if you share it.
      link: { label: Read the privacy policy, href: /privacy }
    - question: Can I export or delete my data?
      alsoAsked: ['How do I delete my account?']
      answer: You can do both from your settings, even after a trial or plan has ended.
    - question: How do I reach a person?
      alsoAsked: ['What is your email address?']
      answer: Write to {email}.
