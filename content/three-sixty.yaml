# Questionnaires for 360 feedback. The member and their colleagues rate each statement from 1 to 5.
# A round keeps the wording that it began with, and is compared with the first wherever the two are worded alike.
- id: leadership
  title: How others see your leadership
  themes:
    - title: Direction
      statements:
        - Makes it clear what matters most, and what can wait
        - Explains the reasons for a decision
        - Decides in good time, even without all the facts
    - title: Listening
      statements:
        - Lets people finish before answering
        - Asks for the views of those who disagree
        - Changes their mind when given a good reason
    - title: Trust
      statements:
        - Does what they said they would
        - Admits a mistake without being pressed
        - Raises a hard subject with the person concerned
    - title: Growing others
      statements:
        - Hands over work that matters, and leaves it handed over
        - Gives feedback that is specific enough to act on
        - Gives credit to those who did the work
    - title: Under pressure
      statements:
        - Stays steady when things go wrong
        - Makes it safe to bring bad news
        - Sets a pace that people can keep up
  questions:
    - What do they do that you would most miss if it stopped?
    - What one change would make them better to work with?
    - Where could they be bolder?
