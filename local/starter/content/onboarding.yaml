# The questions at /onboarding, and on a member's Goals screen. Reword any of it. To stop asking a question, take it off its step.
# When you reword an answer, add "formerly: the old words", so that those who gave it keep its meaning.
steps:
  - { title: 'Who are you?', asks: [firstName, lastName, email] }
  - { title: 'What do you do?', asks: [industry, role, experience] }
  - { title: 'What do you want?', asks: [goals] }
  - { title: 'What gets in the way?', asks: [challenges] }
  - { title: 'Where are you today?', asks: [currentBrand] }
  - { title: 'What can you give it?', asks: [timeCommitment, budget] }

industry:
  label: Industry
  answers: [Technology, Finance, Healthcare, Real Estate, Consulting, Marketing, Education, Legal, Manufacturing, Retail]

role:
  label: Role

experience:
  label: Experience
  answers:
    - { answer: 0-2 years }
    - { answer: 3-5 years }
    - { answer: 6-10 years, seasoned: true }
    - { answer: 10+ years, seasoned: true }

# A theme picks the daily practice and the 90-day plan: see "goals" in ai-coach.yaml.
goals:
  label: Goals
  answers:
    - { answer: Lead my team better, theme: career, suits: middle }
    - { answer: Step up to a bigger role, theme: career, suits: top }
    - { answer: Grow my business, theme: business, suits: top }
    - { answer: Win better clients, theme: clients }
    - { answer: Earn what my work is worth, theme: income }
    - { answer: Speak with more confidence, theme: speaking }

# A theme picks the advice under "challenges" in ai-coach.yaml.
challenges:
  label: Challenges
  answers:
    - answer: I don’t know where to start
      theme: start
      firstStep: Write down three things that you would like to change, and circle the one that would ease the others.
    - answer: There is never enough time
      theme: time
      firstStep: Mark last week’s calendar keep, teach or stop, and cancel one thing marked stop.
    - answer: I have no clear plan
      theme: strategy
      firstStep: Write one goal for the next 90 days, with today’s figure and a date.
    - answer: I worry what people will think
      theme: judgement
      firstStep: Try one idea on one person you trust before you show it to anyone else.
    - answer: I doubt that I am up to it
      theme: imposter
      firstStep: Keep a file of results and thanks, and add one entry each Friday.

currentBrand:
  label: What would you like to be different?
  hint: Optional. A sentence or two is plenty.

targetAudience:
  label: Who else would notice?

# A size, from 1 to 4, sets how much a day's practice and the 90-day plan ask.
timeCommitment:
  label: Time each week
  answers:
    - { answer: 1-2 hours, size: 1 }
    - { answer: 3-5 hours, size: 2 }
    - { answer: 6-10 hours, size: 3 }
    - { answer: 10+ hours, size: 4 }

# The answers are the bands between these amounts, in your currency.
budget:
  label: Monthly budget
  limits: <<budgets>>

# Somebody seasoned, with a goal that suits the top, is pointed to your highest plan with a price. Somebody seasoned
# or senior, or with a goal that suits the middle, is pointed to the middle one. Each is told why.
reasons:
  first: A daily habit and one clear goal come first.
  middle: For where you are and what you want, more time with a coach will help most.
  top: You have years of experience, and large plans for it.
