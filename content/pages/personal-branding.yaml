meta:
  title: Personal Branding
  description: Find a position that is true, say it in a sentence, and give people the evidence to repeat it.

hero:
  label: Personal branding
  title: What do they say when you have left the room?
  text: You already have a reputation. The work is to make it accurate, specific and easy to pass on.
  preview:
    title: Brand score
    rows:
      - { label: Clarity, value: 78, percent: 78 }
      - { label: Consistency, value: 64, percent: 64 }
      - { label: Visibility, value: 41, percent: 41 }
      - { label: Authority, value: 70, percent: 70 }
      - { label: Authenticity, value: 86, percent: 86 }

sections:
  - kind: contrast
    title: Specific enough to repeat
    text: Nobody can recommend “a results-driven leader”. These are the kinds of rewrite that you will make.
    pairs:
      - { before: Experienced finance professional, after: I get family firms ready to sell without the family falling out. }
      - { before: Passionate about people and culture, after: I help engineers through their first year as managers. }
      - { before: Strategic transformation leader, after: I merge two operations teams and keep the customers of both. }
  - kind: steps
    title: From assessment to reputation
    steps:
      - { when: First, title: Take stock, text: Answer questions about what you really do. Your score shows which of five parts is holding back the rest. }
      - { when: Next, title: Choose a position, text: 'Name the people, the problem and your reason to be believed. Try it aloud on three people who know you.' }
      - { when: Then, title: Supply the evidence, text: 'One story, one introduction or one published page at a time. Retake the assessment after 90 days.' }
  - kind: screens
    title: Measure it, then say it
    text: The real screens, for a sample member.
    items:
      - { screen: brand-score, title: Brand score, text: 'Five parts, from what you really do.' }
      - { screen: voice, title: Journal to public voice, text: 'A draft in your own sentences, with names and figures marked.' }
  - kind: guides
    title: Start on paper
    categories: [Personal Branding, Brand Strategy, LinkedIn Strategy]

closing:
  title: Find out where you stand.
  text: The brand assessment is part of every path, and of the {trialDays}-day trial.
