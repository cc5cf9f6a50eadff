# A page of your own. Copy this file to make another: its name becomes its address.
meta:
  title: How it works
  description: What a day, a week and a month with {brand} are like.

hero:
  title: A little each day, and a record of it.
  text: You do something small on ordinary days. The record keeps itself, so that a conversation with your coach can start from what really happened.
  preview:
    title: Goals, day 45 of 90
    rows:
      - { label: Hours of focused work, value: Ahead, percent: 72 }
      - { label: Decisions handed over, value: On track, percent: 50 }
      - { label: Evenings at home, value: Behind, percent: 25 }
      - { label: Next step, text: Block Thursday evening before anyone else does. }

sections:
  - kind: steps
    title: The rhythm
    steps:
      - when: Each day
        title: Do a few small things
        text: Two to five short activities, picked for your goals, and a few lines in a journal that only you can read.
      - when: Each week
        title: Look at what moved
        text: Every goal has a baseline, a target and a date, so you see which one is slipping while there is time to act.
      - when: When you need to
        title: Talk it through
        text: Write to your coach from the app. If your plan has private sessions, you book and move them yourself.
  - kind: contrast
    title: What changes
    pairs:
      - { before: A good talk that has faded by Friday, after: An action from it in each day's practice }
      - { before: A feeling that things are better, after: A figure beside the one that you began with }
      - { before: Half the hour spent catching up, after: A one-page brief that you have approved }

closing:
  title: See it for yourself.
  text: A week of practice will tell you more than a page can.
