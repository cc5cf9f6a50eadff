# The sales chat answers from help.yaml and plans.yaml, and from the few answers here.
greeting: Hello. I answer from the plans and help pages of {brand}, and can fetch a person when I don’t know. What would you like to ask?

starters:
  - How much does it cost?
  - How does the free trial work? {if trial}
  - Book a call
  - Talk to a person

answers:
  - question: What is the strategy session?
    answer: A free video call about the one thing that you most want to change. There is no obligation to join.
    link: { label: Book a call, href: /book }
  - question: How do I sign up?
    answer: Choose a plan and make an account. You need no card to start.
    link: { label: See the plans, href: /pricing }
  - question: Are you a bot?
    alsoAsked: ['Are you a real person?']
    answer: I am an automatic assistant that answers from this site’s own pages. Ask for a person at any time.

<<synonyms>>
