meta:
  title: Ways to work together
  description: Packages, courses and events from {brand}, each with one clear price.

hero:
  title: Ways to work together.
  text: Each has one clear price, and nothing that renews.

closing:
  title: Not sure which fits?
  text: Talk it through first, at no cost.
