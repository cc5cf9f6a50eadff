meta:
  title: Pricing
  description: '{prices}'

hero:
  title: Choose your plan
  text: The price that you see is the price that you pay, and you need no card to start.

questions:
  - question: Do I need a card for the trial? {if trial}
    answer: No. It lasts {trialDays} days, and nothing is charged when it ends. You decide whether to carry on.
  - question: Can I change plan later?
    answer: Yes. Your practice, journal and results stay with you.
  - question: Can I have my money back? {if guarantee}
    answer: Yes, in full, within {guaranteeDays} days of your first payment.
  - question: How do I cancel?
    answer: From your settings, at any time. You keep access until the end of the period that you have paid for.
  - question: Who can read what I write?
    answer: You. Your coach sees a journal entry only if you share it.

closing:
  title: Not sure which fits?
  text: Tell us what you are working on, and we will say which we would choose in your place.
