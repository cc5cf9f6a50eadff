# The page at /offers. Each file in content/offers/ is a card on it, and has a page of its own.
meta:
  title: Coaching Packages
  description: Private coaching, courses and events from {brand}, each with one clear price and no subscription.

hero:
  label: Without a subscription
  title: Coaching with a beginning and an end.
  text: Choose the piece of work that is in front of you. Each has one clear price, and nothing renews.

closing:
  title: Not sure which fits?
  text: Talk it through first. If none of these is right, we will say so.
