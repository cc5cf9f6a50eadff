meta:
  title: About the Founder
  description: The experience and the ideas behind {brand}.

hero:
  label: The founder
  title: Built by someone who has had to make the call.
  text: The method comes from running companies and mentoring the people who lead them. It is meant for a week that is already full.

sections:
  - kind: statement
    title: The philosophy
    quote: Heart chooses the work. Mind makes room for it. Spirit builds it to last.
    text: Japanese has one word, kokoro, for all three. Treat them separately and each undoes the others. A clear purpose with no time for it becomes resentment, and a clear diary with no purpose fills up again.
  - kind: steps
    title: Three questions you will be asked
    text: They come up in the first week, and keep coming up.
    steps:
      - { when: '{pillars.heart}', title: 'What have you turned down, and why?', text: What you stand for shows in the decisions that cost you something. We start from those. }
      - { when: '{pillars.mind}', title: Where did last week go?, text: 'Your calendar is the honest version of your strategy. We read it together, hour by hour.' }
      - { when: '{pillars.spirit}', title: What would carry on without you?, text: 'A method written down, a deputy who decides, a reputation that arrives before you do.' }

closing:
  title: Begin with the first question.
  text: Your first practice is waiting as soon as you have an account.
  note: No card needed • Cancel anytime • 100% Money-back guarantee for {guaranteeDays} days
