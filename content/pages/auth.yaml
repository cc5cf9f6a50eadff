title: Twenty minutes a day, starting today.
points:
  - title: '{trialDays} days free'
    text: No card, and nothing to cancel if you walk away.
  - title: Private by default
    text: Staff cannot read your journal.
  - title: '{guaranteeDays}-day money-back guarantee {if guarantee}'
    text: If you stay and then change your mind, you get it back.
