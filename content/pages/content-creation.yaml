meta:
  title: Content Creation
  description: A writing habit for people with no time to write, built from the questions that you already answer at work.

hero:
  label: Content creation
  title: You said it well today. Did you write it down?
  text: Your best material is spent on one listener at a time. A small weekly routine puts it where others can find it.
  preview:
    title: Journal to post
    rows:
      - { label: 'Tuesday, in private', text: Left the operations call and nobody minded. That stung a little. }
      - { label: 'Friday, in public', text: I had been confusing being needed with being useful. Here is what I dropped first. }

sections:
  - kind: table
    title: One piece a week, in under an hour
    text: No sitting is longer than the gap between two meetings.
    columns: [Day, What you do, Minutes]
    rows:
      - [Monday, Note three questions that you were asked last week, 5]
      - [Tuesday, Pick one and answer it in five sentences, 10]
      - [Wednesday, Add the example that convinced you, 15]
      - [Thursday, Read it aloud and cut what you would not say, 10]
      - [Friday, 'Publish it, and send it to the person who asked', 10]
  - kind: showcase
    title: An editor, with your name still on the work
    text: The AI coach helps you choose what to write about. The opinions and the stories have to be yours, because they are why anyone reads it.
    points: [Topics drawn from your positioning, Prompts that get past the blank page, Drafts made from your own journal]
    preview:
      title: Assistant
      rows:
        - { label: You, text: What should I post about? }
        - { label: Coach, text: You help clinic owners open a second site. What do they most often get wrong in the first month? Start with the last time you saw it. }
  - kind: guides
    title: Plans and templates
    categories: [Content Strategy, Social Media, Email Marketing]

closing:
  title: Have something to publish by Friday.
  text: Start the trial, and do the first exercise today.
