meta:
  title: Pricing
  description: Plans from {heart.price} a month. Try any path free for {trialDays} days with no card, and get your money back within {guaranteeDays} days if it is not for you.

hero:
  title: Choose your path
  text: Try any path free for {trialDays} days, with no card. The price you see is the price you pay.

returns:
  title: What each path aims at
  text: A return is an illustration of what the fee could earn back. It is not a forecast or a promise, and your result depends on your own work and market.

philosophy:
  title: Why three paths
  quote: Kokoro is one Japanese word for heart, mind and spirit.
  text: Most people arrive with one of the three pressing hardest. Founders need to find their voice, executives need room to think, and those who have built wealth want it to mean something. Each path starts with that need and includes the one before it, because none of the three holds for long without the others.

questions:
  - question: Do I need a card to start?
    answer: No. The trial lasts {trialDays} days and gives you the features of the path you choose. Nothing is charged when it ends; you decide whether to carry on.
  - question: Can I change path later?
    answer: Yes, up or down, during the trial or after it. Your practice, journal and results stay with you.
  - question: What if it is not for me?
    answer: Cancel at any time. Within {guaranteeDays} days of your first payment you can have it back in full, without giving a reason.
  - question: Who can read what I write?
    answer: You. Staff cannot read your journal or your practice responses, and your coach sees an entry only if you share it.

closing:
  title: Not sure which path fits?
  text: Tell us what you are working towards, and we will say which one we would choose in your place.
