meta:
  title: Affiliates
  description: Recommend {brand} to the people you work with.

hero:
  title: Recommend {brand}
  text: Tell us about your audience, and we will reply with our terms.

closing:
  title: Try it first.
  text: It is easier to recommend what you know.
