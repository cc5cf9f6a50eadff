meta:
  title: About
  description: How {brand} coaches, and who you work with.

hero:
  title: Coaching that starts from your real week.
  text: Advice is easy to agree with and hard to act on. {brand} is built for the acting.

sections:
  - kind: columns
    title: How we work
    items:
      - { title: You set the goals, text: 'They are yours, in your words, with a figure that you choose.' }
      - { title: Small steps first, text: 'A step that fits a bad day is worth more than a plan that needs a good one.' }
      - { title: What you write is yours, text: 'Nobody reads your journal unless you share an entry.' }

closing:
  title: Start with a conversation.
  text: Bring the one thing that you most want to change.
