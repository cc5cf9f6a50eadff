tips:
  - Be specific about what they did and what it changed.
  - Ask for nothing in the same message.
  - Send it now. Three lines today beat a page next month.

activities:
  - id: thank-a-door-opener
    title: Thank one person who opened a door
    minutes: 3
    description: Tell them what they did and what it led to. They probably never heard how the story ended.
  - id: useful-introduction
    title: Offer one useful introduction
    minutes: 5
    description: Think of two people who should know each other. Ask each whether they would like to meet, and say why in one sentence.
  - id: ask-for-three-words
    title: Ask a colleague what they rely on you for
    minutes: 4
    description: Choose someone who will be frank. Ask what they bring to you and to nobody else, then write down their exact words.
  - id: wake-a-quiet-tie
    title: Write to someone you have lost touch with
    minutes: 5
    description: Say what brought them to mind and give one line of your own news. There is no need to apologise for the gap.
  - id: credit-in-public
    title: Give credit where others can see it
    minutes: 3
    description: Name one piece of work that went unnoticed this week, and say in front of the team why it mattered.
  - id: call-a-past-client
    title: Ask a past client what lasted
    minutes: 8
    description: Find out what they still use from your work together. It is often not the thing that you thought you were selling.
