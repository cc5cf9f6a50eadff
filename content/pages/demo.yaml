meta:
  title: Try the demo
  description: The real member screens of {brand}, over a sample member's record. No account needed.

hero:
  label: Sample data
  title: Borrow a member’s morning.
  text: These are the real screens, over the record of a made-up member on day 45. Tick, choose and ask. Nothing is saved, and a link to any other screen leads to the free trial.

closing:
  title: Now do it with your own week.
  text: The trial has the features of the path you choose, for {trialDays} days.
  note: No card needed. Cancel at any time. Paid plans have a money-back guarantee.
