meta:
  title: Podcast
  description: Conversations about decisions, reputation and the work that only you can do.

hero:
  label: Podcast
  title: Conversations about the decisions that made a name
  text: What the person knew at the time, what it cost, and what they would do again.

empty:
  title: No episodes are listed here yet
  text: If you have a decision that you would talk about honestly, we would like to hear from you.

sections:
  - kind: steps
    title: Suggest a guest
    text: Yourself included. Send three short paragraphs to {email}.
    steps:
      - { when: One, title: The decision, text: 'A single choice, with a real alternative that sensible people preferred.' }
      - { when: Two, title: The cost, text: What was given up or went wrong. A story with no cost teaches little. }
      - { when: Three, title: The use, text: What a listener could do differently next week. }
  - kind: articles
    title: If you would rather read

closing:
  title: Listening is the easy part.
  text: Put one idea into practice, free for {trialDays} days.
