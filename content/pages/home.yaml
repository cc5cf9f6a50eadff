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
  # What Watch Demo plays: "tour", which "npm run showcase" records, or a YouTube or Vimeo link.
  demoVideo: tour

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

sections:
  - kind: screens
    title: What you open each morning
    text: The screens, for a sample member.
    items:
      - { screen: dashboard, title: Your day, text: 'The next step comes first, then the practice and what your coach has asked of you.' }
      - { screen: performance, title: Your recovery, text: 'Nights from a Polar watch or a ten-second check-in, against your own baseline.' }
  - kind: columns
    title: Work is one part of a life
    text: Set an outcome in any of these, since each one draws on the others.
    items:
      - { title: Health, text: 'See how your sleep shows up in your decisions, and plan the hard ones for good days.' }
      - { title: Wealth, text: 'Follow the fees, offers and introductions that a clearer reputation brings.' }
      - { title: Fitness, text: 'Give training a target and a date, like anything else that you mean to do.' }
      - { title: Well-being, text: Notice stress and energy while there is still time to change the week. }

# List only what works on your site. Polar needs your own Polar keys.
integrations:
  title: Fits the tools you already use
  text: Each of these works today, and none is required.
  categories:
    - title: Fitness and health {if recovery}
      entries:
        - { title: Polar, text: 'Sleep, recovery and training' }
    - title: Calendar
      entries:
        - { title: 'Google, Outlook and Apple', text: By invitation or private feed }
    - title: Communication
      entries:
        - { title: Email, text: Reminders and confirmations }
        - { title: Notifications, text: On your phone or laptop }
    - title: Analytics
      entries:
        - { title: Progress report, text: As a PDF }
        - { title: Data export, text: All that you have stored }

testimonials: What members say

trust:
  title: Easy to try, and easy to leave
  text: You should stay because it is working.
  promises:
    - { title: '{guaranteeDays}-day money-back guarantee {if guarantee}', text: 'One button in your settings refunds your first payment, with no reason asked.' }
    - { title: Cancel anytime, text: 'No notice period, and no call to talk you out of it.' }
    - { title: Private by default, text: Staff cannot read your journal. Your coach sees only the entries that you share. }
    - { title: Yours to take away, text: Export or delete everything yourself. }

plans:
  title: Start where you are
  text: Every path begins with {trialDays} free days and carries a {guaranteeDays}-day money-back guarantee.

closing:
  title: Your first practice is ready when you are.
  text: Make an account, do today’s activities, and decide in {trialDays} days.
