meta:
  title: Analytics
  description: Measure your brand, your outcomes and your habits against your own baseline, with no vanity figures.

hero:
  label: Analytics
  title: A few numbers that would change your mind.
  text: Followers and impressions go up and tell you nothing. Track what you set out to do, from where you really started.
  preview:
    title: Outcomes, day 45 of 90
    rows:
      - { label: Qualified enquiries, value: Ahead, percent: 70 }
      - { label: Articles published, value: On track, percent: 50 }
      - { label: Hours handed over, value: Behind, percent: 25 }

sections:
  - kind: table
    title: Where each number comes from
    columns: [Measure, Its source, The question it answers]
    rows:
      - [Brand score, The mean of five parts of your assessment, What should I work on first?]
      - [Outcome status, Your logged progress against the time gone, Will I get there by the date?]
      - [Streak, The days on which you finished your practice, Am I doing the work?]
      - [Recovery, Your sleep and check-ins against your usual, Is this a day to push?]
  - kind: contrast
    title: Goals that can be missed
    text: If you could not fail at it, you cannot learn from it.
    pairs:
      - { before: Raise my profile, after: Go from one speaking invitation a quarter to three by 30 June. }
      - { before: Delegate more, after: Cut the approvals that reach me from 40 a week to 15 by Easter. }
  - kind: articles
    title: Further reading
  - kind: screens
    title: The figures, as you see them
    text: The real screens, for a sample member.
    items:
      - { screen: performance, title: Your recovery, text: 'Nights from a Polar watch or a ten-second check-in, against your own baseline.' }
      - { screen: proof, title: The proof report, text: 'Where you started against where you are, beside the fees that you paid.' }

closing:
  title: Take your baseline this week.
  text: In 90 days you will be glad to have something to compare with.
