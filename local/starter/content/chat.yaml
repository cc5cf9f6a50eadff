# The sales chat answers from help.yaml and plans.yaml, and from the few answers here.
greeting: Hello. I answer from the plans and help pages of {brand}, and can fetch a person when I don’t know. What would you like to ask?

starters:
  - How much does it cost?
  - How does the free trial work? {if trial}
  - Book a call
  - Talk to a person

answers:
  - question: What is the strategy session?
    alsoAsked:
      - Is the strategy session free?
      - What happens on the free call?
      - How long is the consultation?
      - Is the discovery call a sales pitch?
      - Do you offer a free introductory call?
      - Can I talk to a coach before I join?
      - Do I have to buy anything after the call?
      - Who will I speak to on the strategy call?
    answer: A free video call about the one thing that you most want to change. There is no obligation to join.
    link: { label: Book a call, href: /book }
  - question: How do I sign up?
    alsoAsked:
      - How do I join?
      - How do I get started?
      - I am ready to start
      - Sign me up
      - Where do I create an account?
      - How do I become a member?
      - Can I start today?
      - What is the first step?
    answer: Choose a plan and make an account. You need no card to start.
    link: { label: See the plans, href: /pricing }
  - question: Are you a bot?
    alsoAsked:
      - Are you a real person?
      - Am I talking to a human?
      - Is this a bot or a person?
      - Are you an AI?
      - Is this chat automated?
      - Who am I chatting with?
      - Are you ChatGPT?
      - Are you real?
      - Is this a live agent or a machine?
    answer: I am an automatic assistant that answers from this site’s own pages. Ask for a person at any time.

<<synonyms>>
