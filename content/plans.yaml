# Prices are what the member pays. Other files quote them as {mind.price} and so on.
# Each roiExpected is a claim: add "roiConfirmed: true" under it when you can prove it, or delete it.
# A new price reaches Stripe by itself. Existing subscribers keep theirs.
currency: GBP
trialDays: 7
guaranteeDays: 30
# How long a member keeps access after a payment fails.
graceDays: 7
# Turns on Stripe Tax and asks for a VAT number. The VAT comes out of the listed price.
collectVat: false
# What partners earn, for how many months from a customer's first payment, and how long their link is remembered.
commissionPercent: 20
commissionMonths: 12
linkDays: 30

# One to eight, from least to most. docs/editor/plans.md lists the benefits, and shows free, yearly and retired plans.
plans:
  - id: heart
    name: Heart Path
    subtitle: For heart-driven entrepreneurs
    description: Build an authentic personal brand, a few minutes at a time.
    price: 97
    yearlyPrice: 970
    badge: Start Here
    targetAudience: £150K–£500K revenue
    roiExpected: 300–500% in 90 days
    coachingSessions: 0
    benefits: [coreCourse, groupCoaching, brandTools, community]
    keyFeatures:
      - Daily Practice App
      - Core Personal Branding Course
      - Monthly Group Coaching
      - Brand Assessment Tools
      - Community Access
      - A private four-part journal
      - Outcome tracking against your own baseline
      - Four self-assessments
      - An AI coach and a 90-day plan
      - Recovery insights from Polar or a daily check-in {if recovery}
      - Messages with your coach, and their actions in your day
      - A progress report whenever you want one
    performanceGuarantees:
      - { text: A positioning statement you would say aloud within 30 days, sample: true }
      - { text: Twelve published pieces within 90 days, sample: true }
      - { text: A higher brand score at day 90 than at day 1, sample: true }

  - id: mind
    name: Mind Path
    subtitle: For mind-mastery executives
    description: Develop executive presence, with a coach and a room of peers.
    price: 297
    yearlyPrice: 2970
    badge: Most Popular
    featured: true
    targetAudience: £200K–£1M+ income
    roiExpected: 500–1000% in 90 days
    coachingSessions: 1
    includes: heart
    benefits: [leadershipCourses, premiumCourses, executiveMastermind]
    keyFeatures:
      - Everything in {heart.name}
      - One private coaching session a month
      - Executive Mastermind Access
      - Advanced Leadership Courses
      - Premium Course Library
      - A one-page brief before each session
      - Courses on pricing and on speaking
      - Weekly mastermind meetings {if mastermind}
      - Group chat between meetings {if mastermind}
      - Sessions that you book and move yourself
    performanceGuarantees:
      - { text: A written 90-day plan agreed with your coach in the first month, sample: true }
      - { text: Three hours a week won back within 60 days, sample: true }
      - { text: One talk or board paper rehearsed and delivered within 90 days, sample: true }

  - id: spirit
    name: Spirit Path
    subtitle: For spirit-aligned wealth builders
    description: Create a legacy brand, and turn what you know into something that lasts.
    price: 597
    yearlyPrice: 5970
    badge: Elite
    targetAudience: £1M–£50M+ net worth
    roiExpected: 1000–5000% in 180 days
    coachingSessions: 2
    includes: mind
    benefits: [courseBuilder, wealthMastermind, media, brandSession]
    keyFeatures:
      - Everything in {mind.name}
      - Two private coaching sessions a month
      - Exclusive Wealth Builder Mastermind
      - Personal Brand Strategy Session
      - Elite Course Creation Tools
      - Media & PR Opportunities
      - A media kit made from your profile {if media}
      - Your own course exported as Markdown or PDF {if course-builder}
      - A seat in both mastermind groups {if mastermind}
      - A board of podcasts, talks and press to apply to {if media}
    performanceGuarantees:
      - { text: A brand strategy on one page within 30 days, sample: true }
      - { text: A complete outline of your own course within 90 days, sample: true }
      - { text: Three media pitches sent within 180 days, sample: true }

  # No price: it is agreed with each member, and staff grant the plan.
  - id: kokoro
    name: Kokoro Mastery
    subtitle: For leaders who want it all joined up
    description: Heart, mind and spirit together, with your coach beside you each week.
    badge: Ultra-Elite
    targetAudience: By conversation
    coachingSessions: 4
    includes: spirit
    keyFeatures:
      - Everything in {spirit.name}
      - Four private coaching sessions a month
      - A price agreed with you
      - Direct messages with your coach
      - Both mastermind groups {if mastermind}
      - Every course in the library
      - Personal Brand Strategy Session
      - Elite Course Creation Tools
      - Media & PR Opportunities
      - A progress report whenever you want one
    performanceGuarantees:
      - { text: Outcomes agreed in writing before you start, sample: true }
      - { text: A reply from your coach within one working day, sample: true }
      - { text: A review of every outcome each quarter, sample: true }
