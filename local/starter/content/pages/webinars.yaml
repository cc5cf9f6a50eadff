meta:
  title: Webinars
  description: Live sessions and recordings from {brand}.

hero:
  title: Webinars
  text: Join live, or watch afterwards.

empty:
  title: Nothing is planned just now
  text: Tell us what you would like one to cover.

closing:
  title: Put it into practice.
  text: Watching is the easy part.
