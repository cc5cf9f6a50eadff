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
      - { when: Agree, title: Settle the terms in writing, text: 'The commission, how an introduction is credited to you, and when it is paid.' }
      - { when: Introduce, title: Send people to the free trial, text: 'They pay the same price as anyone else, with the same {guaranteeDays}-day guarantee.' }
  - kind: table
    title: Sample commission
    sample: true
    columns: [Plan, The member pays each month, Your share in the first year]
    rows:
      - ['{heart.name}', '{heart.price}', 20%]
      - ['{mind.name}', '{mind.price}', 20%]
      - ['{spirit.name}', '{spirit.price}', 25%]
  - kind: columns
    title: What we ask of you
    items:
      - { title: Say that you are paid, text: 'Clearly, and next to the recommendation.' }
      - { title: Promise no income, text: Describe what the membership is and what you made of it. }
      - { title: Write only to your own people, text: No bought lists and no unsolicited messages. }

closing:
  title: Try it before you recommend it.
  text: The trial is free for {trialDays} days.
