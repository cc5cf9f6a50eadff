title: Health Habits
description: Twelve everyday habits of eating, moving and resting, and which to work on first.
resembles: It resembles the lifestyle reports of CircleDNA in subject, but is not that test. It uses no DNA and is not medical advice.
duration: 5 min

# Each question's options go from the strongest habit to the weakest.
# countsFor names the indicators that it bears on: heart, blood-sugar, weight or wellbeing.
questions:
  - id: vegetables
    area: nutrition
    countsFor: [heart, weight]
    text: On how many days a week do you eat plenty of vegetables and fruit?
    options:
      strong: Six or seven
      middling: Three to five
      weak: Two or fewer
    advice: Add a vegetable or a piece of fruit to one meal that you already eat each day.
  - id: meals
    area: nutrition
    countsFor: [blood-sugar, weight]
    text: How do you eat on a working day?
    options:
      strong: Regular meals, away from my desk
      middling: Regular meals, while working
      weak: Whatever I can, whenever I can
    advice: Put lunch in your calendar on three days this week.
  - id: sugar
    area: nutrition
    countsFor: [blood-sugar, weight]
    text: How often do you have sugary drinks or snacks?
    options:
      strong: Seldom
      middling: Most days
      weak: Several times a day
    advice: Keep water and something plain to eat within reach in the afternoon.
  - id: alcohol
    area: nutrition
    countsFor: [heart, weight]
    text: On how many days a week do you drink alcohol?
    options:
      strong: One or none
      middling: Two to four
      weak: Five or more
    advice: Choose your alcohol-free days at the start of the week. If cutting down is hard, talk to your doctor first.
  - id: movement
    area: fitness
    countsFor: [heart, blood-sugar, weight]
    text: On how many days a week are you briskly active for half an hour?
    options:
      strong: Five or more
      middling: Two to four
      weak: One or none
    advice: Take one regular call on foot.
  - id: strength
    area: fitness
    countsFor: [heart, blood-sugar]
    text: How often do you do something that works your muscles?
    options:
      strong: Twice a week or more
      middling: About once a week
      weak: Seldom
    advice: Book two short sessions a week, at a level that suits you.
  - id: sitting
    area: fitness
    countsFor: [heart, blood-sugar]
    text: How long do you usually sit without getting up?
    options:
      strong: Under an hour
      middling: One to two hours
      weak: Longer
    advice: End meetings five minutes early, and stand up in between.
  - id: outdoors
    area: fitness
    countsFor: [wellbeing]
    text: How often do you get outside in daylight?
    options:
      strong: Every day
      middling: Some days
      weak: Hardly ever, in the week
    advice: Go outside for ten minutes before your first meeting.
  - id: sleep
    area: cognitive
    countsFor: [wellbeing]
    text: How much do you usually sleep?
    options:
      strong: Seven hours or more
      middling: Six to seven hours
      weak: Under six hours
    advice: Set an alarm for going to bed, and keep it for a fortnight.
  - id: evenings
    area: cognitive
    countsFor: [wellbeing]
    text: When do you last look at work before bed?
    options:
      strong: An hour or more before
      middling: In the last hour
      weak: In bed
    advice: Charge your phone outside the bedroom.
  - id: day-off
    area: cognitive
    countsFor: [wellbeing]
    text: How often do you have a whole day without work?
    options:
      strong: Every week
      middling: Once or twice a month
      weak: I cannot remember
    advice: Choose one day this week, and tell your team that you will not be answering.
  - id: confide
    area: cognitive
    countsFor: [wellbeing]
    text: When things are hard, do you talk to someone?
    options:
      strong: Yes, readily
      middling: Eventually
      weak: Not usually
    advice: Arrange to see one person with whom you can be frank.
