# Templates for a piece of coaching. A coach starts one on a client's page, or an offer starts one when it is bought.
# A step opens on a `day`, counted from 0, or `afterSession`, counted from 1. It is due `within` some days, usually 7.
- id: six-months
  title: Six months of coaching
  weeks: 26
  beforeSessions: before-a-session
  nextOffer: first-quarter
  steps:
    - { kind: agreement, agreement: coaching-agreement, day: 0, within: 3 }
    - { kind: form, form: intake, day: 0 }
    - { kind: feedback, feedback: leadership, day: 7 }
    - { kind: action, action: Tell one colleague what you are working on, afterSession: 1 }
    - { kind: form, form: where-the-week-goes, afterSession: 2 }
    - { kind: lesson, lesson: Find the work only you can do, afterSession: 3, within: 14 }
    - { kind: form, form: half-way, day: 91 }
    - { kind: feedback, feedback: leadership, day: 154 }
    - { kind: closing, form: closing-review, day: 175, within: 14 }

- id: three-months
  title: Three months of coaching
  weeks: 13
  beforeSessions: before-a-session
  nextOffer: six-months-of-coaching
  steps:
    - { kind: agreement, agreement: coaching-agreement, day: 0, within: 3 }
    - { kind: form, form: intake, day: 0 }
    - { kind: feedback, feedback: leadership, day: 7 }
    - { kind: form, form: where-the-week-goes, afterSession: 1 }
    - { kind: form, form: half-way, day: 42 }
    - { kind: closing, form: closing-review, day: 84, within: 14 }
