meta:
  title: Blog
  description: Articles from {brand}.

hero:
  title: Notes from the work
  text: What comes up in coaching, and what helps.

closing:
  title: Put it into practice.
  text: Reading is the easy part.
