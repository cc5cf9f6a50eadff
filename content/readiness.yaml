# The AI Performance Readiness Assessment. Each answer scores by its place in this list, from 0 upwards.
# An area's score is its share of the possible points, and the total is the mean of the areas.
answers: [Never, Sometimes, Usually, Always]

areas:
  - name: Direction
    advice: Write one outcome for the next 90 days, with today's figure and a date. Judge every tool by whether it moves that figure.
    questions:
      - I can name the one result that matters most this quarter.
      - Before I try a new tool, I say what it should improve.
      - I check a number each week that tells me whether I am on course.
  - name: Delegation
    advice: Take one task that you repeat each week and write its brief, with an example of a good result. Hand it over three times before you judge.
    questions:
      - I know which of my weekly tasks only I can do.
      - When I hand over work, I describe what a good result looks like.
      - I reuse written briefs or prompts for the tasks that come round again.
  - name: Judgement
    advice: Write your own view in three lines before you ask for a draft, and agree with your team what may never be pasted into a tool.
    questions:
      - I form my own view before I ask AI for one.
      - I check the facts in a draft before it goes out under my name.
      - I follow a clear rule about what information may go into an AI tool.
  - name: Rhythm
    advice: Book two 90-minute blocks next week for the work only you can do, and ten minutes on Friday to see whether they survived.
    questions:
      - I keep uninterrupted time each week for my hardest work.
      - Time that I save goes to something I chose in advance.
      - I review my week and change one thing because of it.

# From the lowest score upwards. The first must start at 0.
bands:
  - from: 0
    name: Laying foundations
    text: More tools would mostly add noise for now. One clear outcome and one protected hour will do more.
  - from: 40
    name: Building habits
    text: The right habits are there on good weeks. Making your weakest one routine is the quickest gain.
  - from: 75
    name: Ready to scale
    text: You know what to hand over and how to check it. The next step is to teach your team to work the same way.
