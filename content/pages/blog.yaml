meta:
  title: Blog
  description: Practical essays on leading well, using AI with judgement, and becoming known for your best work.

hero:
  title: Notes for people who lead
  text: Practical essays on attention, judgement and reputation. Each ends with something to try this week.

closing:
  title: Turn the idea into a habit.
  text: '{brand} gives you a few small things to do each day, and keeps the record. Try it free for {trialDays} days.'
