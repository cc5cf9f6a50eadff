# The questions at /onboarding, and on a member's Goals screen. Reword any of it. To stop asking a question, take it off its step.
# When you reword an answer, add "formerly: the old words", so that those who gave it keep its meaning.
steps:
  - { title: 'Who are you?', asks: [firstName, lastName, email] }
  - { title: 'What do you do?', asks: [industry, role, experience] }
  - { title: 'What do you want?', asks: [goals] }
  - { title: 'What gets in the way?', asks: [challenges] }
  - { title: 'Who is it for?', asks: [currentBrand, targetAudience] }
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
    - { answer: Increase income by 50%+, theme: income }
    - { answer: Get speaking opportunities, theme: speaking, suits: top }
    - { answer: Build authority in my industry, theme: authority, suits: middle }
    - { answer: Attract better clients, theme: clients }
    - { answer: Launch a business, theme: business }
    - { answer: Career advancement, theme: career, suits: middle }
    - { answer: Write a book, theme: book, suits: top }
    - { answer: Start a podcast, theme: podcast, suits: top }

# A theme picks the advice under "challenges" in ai-coach.yaml.
challenges:
  label: Challenges
  answers:
    - answer: Don't know where to start
      theme: start
      firstStep: Ask three colleagues when they think of calling you, and write down their exact words.
    - answer: Lack of time
      theme: time
      firstStep: Mark last week’s calendar keep, teach or stop, and cancel one thing marked stop.
    - answer: Don't know my unique value
      theme: value
      firstStep: List three decisions you are proud of, and look for what they share.
    - answer: Fear of being judged
      theme: judgement
      firstStep: Send one idea to one person you trust before you show it to anyone else.
    - answer: Inconsistent content creation
      theme: consistency
      firstStep: Choose one day and one format, and keep to them for six weeks.
    - answer: Low social media engagement
      theme: engagement
      firstStep: For a week, reply with care to three people a day before you post anything.
    - answer: No clear strategy
      theme: strategy
      firstStep: Write one outcome for the next 90 days, with today’s figure and a date.
    - answer: Imposter syndrome
      theme: imposter
      firstStep: Keep a file of results and thanks, and add one entry each Friday.

currentBrand:
  label: Your brand today
  hint: Optional. What are you known for, and where?

targetAudience:
  label: Target audience
  hint: The people you most want to reach.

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
  limits: [500, 1000, 2000]

# Somebody seasoned, with a goal that suits the top, is pointed to your highest plan with a price. Somebody seasoned
# or senior, or with a goal that suits the middle, is pointed to the middle one. Each is told why.
reasons:
  first: A clear position and a daily habit come first, and this path is built round both.
  middle: For where you are and what you want, a coach and a room of peers will help most.
  top: You have years of experience and want a wider audience for it.
