tips:
  - Write the first true thing, then stop.
  - Use a real day and a real name. General answers teach you little.
  - Nobody else will read this, so leave it unpolished.

first:
  id: one-thing-different
  title: Name one thing that should be different in 90 days
  minutes: 1
  description: One sentence is enough. You can change your mind tomorrow.

activities:
  - id: avoided-conversation
    title: Name the conversation you are avoiding
    minutes: 4
    description: Who is it with, and what is the one sentence you have not said? Write the sentence, then what another month of silence will cost.
  - id: best-hour
    title: Find last week’s best hour
    minutes: 4
    goals: [career]
    description: Look back through your calendar for the hour in which you were most useful. What were you doing that nobody else in the room could have done?
  - id: costly-no
    title: Recall a no that cost you something
    minutes: 5
    goals: [clients]
    description: Think of a client, job or deal that you turned down. What were you protecting? That is closer to your values than any list of words.
  - id: repeated-advice
    title: Catch the advice you keep repeating
    minutes: 4
    goals: [authority, book, podcast]
    description: What have you told three different people this year? Write it as you say it aloud. It may be the start of your point of view.
  - id: envy-signal
    title: Follow one pang of envy
    minutes: 5
    description: Whose news stung recently? Name the exact part that you wanted, and the part that you would not take as a gift.
  - id: changed-mind
    title: Note where you changed your mind
    minutes: 5
    goals: [authority, speaking]
    description: Write one thing that you believed about your work five years ago and no longer do. What happened to change it?
  - id: room-without-you
    title: Describe the room without you
    minutes: 4
    goals: [authority, career]
    description: Picture your last leadership meeting with your chair empty. What would have been missed, and what would have gone better?
  - id: underpriced-work
    title: Find the work that you undercharge for
    minutes: 5
    goals: [income, clients]
    description: Which part of your work do clients value most and you bill least? Write down why you have left it that way.
  - id: first-proud-moment
    title: Recall the first work that you were proud of
    minutes: 5
    goals: [book, speaking]
    description: Go back before the job titles. What were you doing, and how much of that is in your week now?
  - id: ideal-client-day
    title: Describe the client you would clone
    minutes: 5
    goals: [clients, business]
    description: Choose a real one. What was happening in their business when they came to you, and why was it a pleasure?
  - id: stage-fear
    title: Name what you fear about being seen
    minutes: 4
    goals: [speaking, podcast]
    description: 'Finish this sentence three times: if I say what I think in public, then… Mark the ending that has ever really happened.'
  - id: energy-ledger
    title: Sort yesterday by energy
    minutes: 4
    description: List what you did. Put a plus beside whatever left you livelier and a minus beside whatever drained you. What do the pluses share?
  - id: enough-number
    title: Write down what enough would be
    minutes: 6
    goals: [income, business]
    description: Give a figure for a year, and say what it is for. Which of your present goals would survive reaching it?
  - id: borrowed-goal
    title: Spot a goal that you borrowed
    minutes: 4
    goals: [career]
    description: Pick one ambition and ask whose it was first. If nobody could ever know that you had achieved it, would you still want it?
  - id: reader-in-trouble
    title: Picture one reader on a bad day
    minutes: 5
    goals: [book, podcast]
    description: Who needs what you know, and what has just gone wrong for them? Write what you would say in the first minute.
  - id: compliment-dismissed
    title: Recover a compliment that you waved away
    minutes: 3
    goals: [authority]
    description: What were you praised for that seemed too easy to count? Suppose that they were right, and write what would follow.
  - id: next-role-cost
    title: Price the next role honestly
    minutes: 5
    goals: [career]
    description: Write down what the job above yours takes from the person who holds it. Which of those costs are you willing to pay?
  - id: irritation-clue
    title: Trace one irritation to its source
    minutes: 4
    goals: [authority]
    description: What annoyed you this week more than it should have? Name the standard that was broken.
  - id: why-not-started
    title: Ask why it has not started
    minutes: 5
    goals: [business, book]
    description: Take the project that you keep mentioning. Write the reason that you give people, then the reason that you do not.
  - id: apology-owed
    title: Notice an apology that you owe
    minutes: 4
    description: Think of someone who bore the cost of your hurry. Write two sentences to them, with no "but". Decide afterwards whether to send them.
  - id: ten-year-letter
    title: Write from ten years ahead
    minutes: 7
    description: As your older self, write five lines about this year. What mattered, and what can you barely remember worrying about?
  - id: turning-point
    title: Tell the day that changed your direction
    minutes: 6
    goals: [speaking, book]
    description: Write where you were, who spoke and what you did next. Keep to what a camera would have seen.
  - id: money-story
    title: Examine what you learnt about money
    minutes: 5
    goals: [income]
    description: What was said about money in the house where you grew up? Find one place where it still sets your prices.
  - id: endless-subject
    title: Find the subject that you never tire of
    minutes: 4
    goals: [podcast, authority]
    description: What could you discuss for fifty hours with fifty different people? Write the question underneath it.
  - id: bad-fit-signs
    title: List the signs of a bad fit
    minutes: 5
    goals: [clients]
    description: Think of the engagement that you most regret. Write three things that you noticed at the first meeting and chose to overlook.
  - id: kept-promise
    title: Check a promise that you made to yourself
    minutes: 3
    description: What did you say you would do by now? Keep it, change it or release it, in one sentence.
  - id: worst-case
    title: Look straight at the worst case
    minutes: 6
    goals: [business, career]
    description: If the venture failed, what exactly would you lose, and how would you get back to where you are? Put numbers on it.
  - id: who-taught-you
    title: Name whose voice you lead in
    minutes: 4
    description: Which former boss do you sound like under pressure? Write one habit to keep and one to give back.
  - id: three-good-things
    title: Record three things that went right
    minutes: 3
    description: Choose small ones from the past week. For each, write what you or someone else did to cause it.
  - id: unsaid-opinion
    title: Write the opinion that you soften
    minutes: 5
    goals: [authority, speaking]
    description: What do you say plainly over dinner and vaguely at work? Write the dinner version.
  - id: stop-pretending
    title: Admit what you do not know
    minutes: 4
    goals: [career]
    description: Where have you been nodding along? Write the basic question that you would ask if nobody were keeping score.
  - id: day-off-test
    title: Notice what you do when nothing is due
    minutes: 4
    description: Think of your last free afternoon. Where did your attention go by itself, and what might it be asking for?
