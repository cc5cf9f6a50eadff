meta:
  title: Help Centre
  description: Answers about plans, billing, your account and your privacy.

hero:
  title: How can we help?
  text: Short answers about plans, billing and your data.

closing:
  title: Still stuck?
  text: Tell us what you were trying to do.
