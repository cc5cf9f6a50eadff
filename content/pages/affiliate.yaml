meta:
  title: Affiliate Programme
  description: For coaches, advisers and writers whose clients or readers would be well served by {brand}.

hero:
  label: Affiliate programme
  title: Recommend us only if you would anyway.
  text: For coaches, advisers and writers whose people are ready for a daily practice. Your name is on the introduction, and we will treat it that way.

sections:
  - kind: steps
    title: How it works
    steps:
      - { when: Apply, title: Tell us who you serve, text: A person reads each application and replies. }
      - { when: Introduce, title: Share your own link, text: 'People pay the same price as anyone else, with the same {guaranteeDays}-day guarantee.' }
      - { when: Earn, title: Follow it on your partner page, text: 'Our usual rate is {commission} of what they pay {commissionLasts}, less any refunds.' }
  - kind: columns
    title: What we ask of you
    items:
      - { title: Say that you are paid, text: 'Clearly, and next to the recommendation.' }
      - { title: Promise no income, text: Describe what the membership is and what you made of it. }
      - { title: Write only to your own people, text: No bought lists and no unsolicited messages. }

closing:
  title: Try it before you recommend it.
  text: The trial is free for {trialDays} days.
