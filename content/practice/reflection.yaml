tips:
  - Write the first true thing, then stop.
  - Use a real day and a real name. General answers teach you little.
  - Nobody else will read this, so leave it unpolished.

activities:
  - id: avoided-conversation
    title: Name the conversation you are avoiding
    minutes: 4
    description: Who is it with, and what is the one sentence you have not said? Write the sentence, then what another month of silence will cost.
  - id: best-hour
    title: Find last week’s best hour
    minutes: 4
    description: Look back through your calendar for the hour in which you were most useful. What were you doing that nobody else in the room could have done?
  - id: costly-no
    title: Recall a no that cost you something
    minutes: 5
    description: Think of a client, job or deal that you turned down. What were you protecting? That is closer to your values than any list of words.
  - id: repeated-advice
    title: Catch the advice you keep repeating
    minutes: 4
    description: What have you told three different people this year? Write it as you say it aloud. It may be the start of your point of view.
  - id: envy-signal
    title: Follow one pang of envy
    minutes: 5
    description: Whose news stung recently? Name the exact part that you wanted, and the part that you would not take as a gift.
  - id: changed-mind
    title: Note where you changed your mind
    minutes: 5
    description: Write one thing that you believed about your work five years ago and no longer do. What happened to change it?
