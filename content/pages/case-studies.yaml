meta:
  title: Case Studies
  description: The problem, the work and what changed, told with the client’s agreement.

hero:
  title: The problem, the work and what changed
  text: Coaching is private, so a case study appears here only when the client has read it and agreed.

empty:
  title: Ask about a case like yours
  text: None is published at present. Tell us your situation, and we will say plainly how we would approach it and whether we are the right people.

sections:
  - kind: steps
    title: The shape of ninety days
    text: The subject differs from one person to the next. The order rarely does.
    steps:
      - { when: Week 1, title: Name the challenge, text: 'One outcome, with today’s figure written beside it.' }
      - { when: Weeks 2–11, title: Do the work, text: 'A short practice each day, a look at the numbers each week, and coaching each month.' }
      - { when: Week 12, title: Compare, text: 'The same measure, taken the same way. Then decide what to keep doing.' }

closing:
  title: Begin your own first week.
  text: It is free for {trialDays} days, with no card.
