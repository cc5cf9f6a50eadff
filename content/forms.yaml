# Intake forms, worksheets and the questions before a session. An engagement's steps name them: see engagements.yaml.
# A question's type is paragraph, line, choice, choices, scale, number or date.
# A scale that is asked again under the same id, in any form, becomes a chart.
- id: intake
  title: Before we begin
  intro: This takes about fifteen minutes, and saves us the first half of our first session. Short, plain answers are the most useful.
  questions:
    - { type: line, id: role, question: What is your role now?, required: true }
    - { type: number, id: people, question: 'How many people do you lead, directly or not?' }
    - { type: paragraph, id: why-now, question: 'Why coaching, and why now?', required: true }
    - { type: paragraph, id: different, question: 'If this goes well, what will the people around you notice?', required: true }
    - { type: paragraph, id: tried, question: What have you already tried? }
    - type: choices
      id: pressures
      question: Where is the pressure just now?
      options: [My team, My board or investors, Money, My own time, My health, Life outside work]
    - { type: scale, id: clarity, question: How clear are you about what matters most at work?, low: Not at all, high: Completely, required: true }
    - { type: scale, id: energy, question: How much energy do you have left at the end of a week?, low: None, high: Plenty, required: true }
    - type: choice
      id: challenge
      question: How do you like to be challenged?
      options: [Bluntly, 'Directly, with some warning', Gently]
      required: true
    - { type: date, id: big-day, question: Is there a date that you are working towards? }

- id: before-a-session
  title: Before your session
  intro: Three minutes now gives us the whole hour for what matters.
  questions:
    - { type: paragraph, id: since, question: What has happened since we last spoke? }
    - { type: paragraph, id: focus, question: What do you want to leave this session with?, required: true }
    - { type: scale, id: energy, question: How much energy do you have left at the end of a week?, low: None, high: Plenty }

- id: where-the-week-goes
  title: Where your week goes
  intro: Open last week's calendar before you answer. Memory is kinder than the diary.
  questions:
    - { type: number, id: hours, question: How many hours did you work last week?, required: true }
    - { type: paragraph, id: only-you, question: Which of it could only you have done?, required: true }
    - { type: paragraph, id: someone-else, question: 'What could somebody else have done, and who?', required: true }
    - { type: paragraph, id: why-kept, question: What do you get out of keeping it? }
    - { type: line, id: first, question: What will you hand over first?, required: true }

- id: half-way
  title: Half-way review
  questions:
    - { type: scale, id: clarity, question: How clear are you about what matters most at work?, low: Not at all, high: Completely, required: true }
    - { type: paragraph, id: moved, question: What has moved?, required: true }
    - { type: paragraph, id: stuck, question: What has not? }
    - { type: paragraph, id: coach, question: 'What should your coach do more of, or less of?' }

- id: closing-review
  title: Closing review
  intro: Read your first answers again before you write these.
  questions:
    - { type: scale, id: clarity, question: How clear are you about what matters most at work?, low: Not at all, high: Completely, required: true }
    - { type: scale, id: energy, question: How much energy do you have left at the end of a week?, low: None, high: Plenty, required: true }
    - { type: paragraph, id: changed, question: What do you now do that you did not do before?, required: true }
    - { type: paragraph, id: slip, question: 'What is most likely to slip, and how will you notice?' }
    - { type: paragraph, id: next, question: What is the next piece of work? }
