meta:
  title: Coaching that carries on between sessions
  description: '{brand} is coaching with a short daily practice, a private journal and goals that you can measure.'

hero:
  title: Make the change, and keep it.
  text: Most of the work of coaching happens between the conversations. {brand} gives that time a shape.
  benefits:
    - A few minutes of practice each day
    - Goals with a baseline and a date
    - A coach who knows how the week went
  note: No card needed to start.

pillars:
  - pillar: heart
    title: Have the real conversation
    text: Notice what you are putting off saying, and to whom, and then say it well.
  - pillar: mind
    title: Give the week a point
    text: Choose the few things that matter, and see where your hours really go.
  - pillar: spirit
    title: Know what it is for
    text: Set goals that you would be glad to have reached, and watch them move.

sections:
  - kind: screens
    title: What you open each morning
    text: It runs in the browser, on a phone or a laptop.
    items:
      - { screen: dashboard, title: Your day, text: 'The next step comes first, then the practice and anything that your coach has asked of you.' }
      - { screen: proof, title: Your progress, text: 'Each goal against where you began, in a report that you can print.' }
  - kind: founder
    title: Who you work with

trust:
  title: Easy to try, and easy to leave
  text: You should stay because it is working.
  promises:
    - { title: '{guaranteeDays}-day money-back guarantee {if guarantee}', text: 'One button in your settings refunds you, with no reason asked.' }
    - { title: Cancel at any time, text: 'It takes a moment in your settings, and there is no notice period.' }
    - { title: Private by default, text: Your coach sees only the journal entries that you share. }
    - { title: Yours to take away, text: Export or delete everything yourself. }

plans:
  title: Start where you are
  text: The price that you see is the price that you pay.

closing:
  title: Begin with today.
  text: Make an account, and your first practice is waiting.
