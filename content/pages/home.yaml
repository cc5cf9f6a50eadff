meta:
  title: Coaching for people who lead
  description: '{brand} is daily practice, honest measures and coaching for executives and entrepreneurs. Try it free for {trialDays} days, with no card.'

hero:
  title: Do the work only you can do, and be known for it.
  text: Coaching for people who lead. Twenty minutes a day, shaped by your goals and how well you slept.
  benefits:
    - A short practice each day
    - Progress you can measure
    - A coach who knows your record
  note: '{trialDays} days free. No card needed.'

pillars:
  - pillar: heart
    title: Know what you stand for
    text: A private journal and a daily practice that turn instinct into a point of view.
  - pillar: mind
    title: Lead with a clear head
    text: Assessments, recovery data and a 90-day plan that bends with your week.
  - pillar: spirit
    title: Build what outlasts you
    text: Outcomes you can measure, and peers who will ask how they are going.

method:
  title: Small enough for a full diary
  text: A reputation is built from things done on ordinary Tuesdays. So the programme asks for a little each day, and keeps the record for you.
  steps:
    - when: Each day
      title: Do a few small things
      text: Name the conversation you are avoiding. Thank someone who opened a door. Outline the talk. Each one takes minutes and works on a phone.
    - when: Each week
      title: Look at what moved
      text: Your outcomes have a baseline, a target and a date, so you can see which one is falling behind while there is still time to act.
    - when: Each month
      title: Talk it through
      text: Bring the record to group coaching or to your own coach. The hour goes on the decision, because nobody needs catching up.

plans:
  title: Start where you are
  text: Every path begins with {trialDays} free days and carries a {guaranteeDays}-day money-back guarantee.

closing:
  title: Your first practice is ready when you are.
  text: Make an account, do today’s activities, and decide in {trialDays} days.
