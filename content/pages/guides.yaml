meta:
  title: Guides and Templates
  description: Free, printable guides to personal branding, content, LinkedIn and email, with exercises to do as you read.

hero:
  title: Guides and templates
  text: Made to be printed and written on. Each takes one job from a blank page to a first draft.

closing:
  title: A guide gets you started. A habit gets it done.
  text: '{brand} turns the same work into a few minutes a day.'
