meta:
  title: Webinars
  description: Free live sessions on positioning, writing and leading with AI, and recordings of earlier ones.

hero:
  title: Working sessions, live and free
  text: Bring something of your own to work on. You should leave with a draft as well as notes.

empty:
  title: No dates are set at the moment
  text: Tell us which subject you would give a lunch hour to, and it will shape the next one.

sections:
  - kind: columns
    title: What to expect
    items:
      - { title: One idea, text: 'A single method, shown on a real example.' }
      - { title: Time to try it, text: A quiet stretch in which you apply it to your own work. }
      - { title: Your questions, text: Ask aloud or in writing. Your camera can stay off. }
  - kind: articles
    title: From the blog

closing:
  title: Members meet every month.
  text: Group coaching is part of every path.
