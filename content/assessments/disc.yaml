title: Communication Style (DISC)
description: How you come across, what drives you and what wears you down.
resembles: It resembles the DISC profiles sold by several publishers, but is none of them, and the questions are our own.
duration: 10-15 min

traits:
  dominance:
    name: Dominance
    communicationStyle: Brief and direct. You lead with the conclusion, and expect others to say if they disagree.
    strengths: [Deciding under pressure, Saying the hard thing, Keeping attention on results]
    challenges: [Taking silence for agreement, Moving on before others have caught up]
    motivators: [A difficult goal, Freedom to act]
    stressors: [Slow decisions, Being closely supervised]
    recommendations:
      - Speak last in your next three meetings.
      - Give the reason along with each instruction.
  influence:
    name: Influence
    communicationStyle: Warm and expressive. You think aloud, and persuade with stories and enthusiasm.
    strengths: [Winning people to an idea, Making connections, Lifting a tired room]
    challenges: [Promising more than the week can hold, Skipping unwelcome detail]
    motivators: [An audience, Variety and company]
    stressors: [Working alone for long, Being ignored]
    recommendations:
      - End each conversation by writing down what you promised.
      - Bring one figure for each story that you tell.
  steadiness:
    name: Steadiness
    communicationStyle: Calm and attentive. You listen first, and look for a way that everyone can accept.
    strengths: [Earning trust, Staying level in a crisis, Supporting people over the long run]
    challenges: [Putting off a conflict, Agreeing when you mean no]
    motivators: [A loyal team, Being of real use]
    stressors: [Sudden change, Open quarrels]
    recommendations:
      - Raise one disagreement within a day of noticing it.
      - Tell someone senior about a result of yours, without sharing out all the credit.
  conscientiousness:
    name: Conscientiousness
    communicationStyle: Precise and considered. You prefer to write, and say only what you can support.
    strengths: [Getting it right, Seeing risks early, Judging fairly]
    challenges: [Polishing past the point of use, Sounding colder than you feel]
    motivators: [High standards, Time to think]
    stressors: [Vague requests, Being made to guess in public]
    recommendations:
      - Put your recommendation in the first line, and the caveats after it.
      - Say what is good about a piece of work before you correct it.

questions:
  - id: meeting
    text: In a meeting that is drifting, you usually…
    options:
      dominance: Call for a decision
      influence: Liven it up
      steadiness: Make sure that everyone is heard
      conscientiousness: Bring it back to the facts
  - id: email
    text: Your emails tend to be…
    options:
      dominance: A line or two
      influence: Chatty
      steadiness: Considerate
      conscientiousness: Thorough
  - id: disagree
    text: When you disagree with a colleague, you…
    options:
      dominance: Say so at once
      influence: Try to talk them round
      steadiness: Look for common ground
      conscientiousness: Set out the evidence
  - id: strangers
    text: In a room of strangers, you…
    options:
      dominance: Find the person I came to meet
      influence: Meet as many as I can
      steadiness: Stay with one or two
      conscientiousness: Watch for a while first
  - id: mistake
    text: When someone on your team makes a mistake, you first…
    options:
      dominance: Get it fixed
      influence: Keep their spirits up
      steadiness: Ask whether they are all right
      conscientiousness: Find out how it happened
  - id: praise
    text: The praise that means most to you is…
    options:
      dominance: '"You got it done"'
      influence: '"You inspired us"'
      steadiness: '"We can always rely on you"'
      conscientiousness: '"You were right"'
  - id: change
    text: A reorganisation is announced. You wonder…
    options:
      dominance: What I can take on
      influence: Whom I will get to work with
      steadiness: How people will cope
      conscientiousness: Whether it has been thought through
  - id: pressure
    text: Under pressure you become…
    options:
      dominance: Blunt
      influence: Talkative
      steadiness: Quiet and obliging
      conscientiousness: Critical
  - id: buying
    text: When you are being sold to, you want…
    options:
      dominance: The bottom line
      influence: To like the person
      steadiness: No hurry
      conscientiousness: The specification
  - id: feedback
    text: You give difficult feedback…
    options:
      dominance: Straight out
      influence: With plenty of encouragement
      steadiness: Gently, in private
      conscientiousness: With examples prepared
  - id: presenting
    text: Your presentations rest on…
    options:
      dominance: A firm recommendation
      influence: Stories
      steadiness: What it means for the people there
      conscientiousness: Data
  - id: complaint
    text: Colleagues might complain that you are…
    options:
      dominance: Impatient
      influence: Scattered
      steadiness: Too accommodating
      conscientiousness: A perfectionist
