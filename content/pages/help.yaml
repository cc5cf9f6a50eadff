meta:
  title: Help Centre
  description: Answers about the trial, plans, billing, coaching, your account and your privacy.

hero:
  title: How can we help?
  text: Short answers about the trial, billing, coaching and your data.

closing:
  title: Still stuck?
  text: Tell us what you were trying to do, and a person will reply.
