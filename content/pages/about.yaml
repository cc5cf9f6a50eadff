meta:
  title: About
  description: Why {brand} exists, how we coach, and the people behind it.

hero:
  label: About {brand}
  title: Competence is common. Be the person they ask for by name.
  text: We coach executives, founders and owners to find the work that only they can do, make room for it, and become known for it.

sections:
  - kind: statement
    title: Our mission
    quote: To help capable people spend their working lives on what would not happen without them.
    text: Software can now draft the memo and build the forecast. What it cannot supply is a person’s judgement, their relationships and their word. Those grow by practice, and practice is what we are here for.
  - kind: columns
    title: How we work
    items:
      - { title: Little and often, text: A weekend retreat fades by Wednesday. We ask for twenty minutes on an ordinary day. }
      - { title: Evidence first, text: Every outcome starts with a baseline. If it is not moving we would rather you knew. }
      - { title: People for the hard part, text: Software keeps the record and suggests a step. A person helps you with the decision. }
      - { title: Your words stay yours, text: 'What you write is private unless you share it, and you can take it all with you.' }

closing:
  title: See whether it suits you.
  text: Try the practice for {trialDays} days, or talk it through with us first.
