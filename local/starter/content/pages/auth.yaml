title: A few minutes a day, starting today.
points:
  - title: '{trialDays} days free {if trial}'
    text: No card, and nothing to cancel if you walk away.
  - title: Private by default
    text: Nobody reads your journal unless you share an entry.
  - title: '{guaranteeDays}-day money-back guarantee {if guarantee}'
    text: If you stay and then change your mind, you get it back.
