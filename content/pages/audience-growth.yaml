meta:
  title: Audience Growth
  description: Become known to the people who can hire, promote or recommend you, one useful contact at a time.

hero:
  label: Audience growth
  title: Be well known to the few who matter.
  text: A board seat or a large client comes from someone who trusts you. That audience is small enough to name, and it grows by hand.
  preview:
    title: Your outcomes
    rows:
      - { label: Former clients called, value: Ahead, percent: 75 }
      - { label: Introductions made, value: On track, percent: 55 }
      - { label: Podcast hosts pitched, value: Behind, percent: 30 }

sections:
  - kind: columns
    title: Work from the centre outwards
    text: Each circle introduces you to the next.
    items:
      - { title: Those who would vouch for you, text: 'Former clients, bosses and colleagues. Most have not heard what you are doing now. Tell them, and ask what they are working on.' }
      - { title: Those who know your name, text: 'People you have met once or twice. Send something useful at a steady interval, with nothing to buy at the end of it.' }
      - { title: Those who have your problem, text: 'Strangers, reached through someone they already trust: an editor, an event or a podcast host.' }
  - kind: statement
    title: The daily habit
    quote: One person, one useful thing, every working day.
    text: An introduction, an answer or an overdue thank-you. The practice prompts you, and over a year that is more than two hundred contacts that no scheduling tool could have made.
  - kind: questions
    title: What people ask first
    questions:
      - { question: Do I have to be on social media?, answer: 'No. Go where your buyers already are. For some that is LinkedIn, and for others a trade dinner.' }
      - { question: Will you post or message for me?, answer: No. We never connect to your social accounts or contact anyone in your name. }
      - { question: I dislike self-promotion. Is this for me?, answer: 'Very likely. Most of the exercises are about another person: thanking, asking, introducing.' }
      - { question: How will I know it is working?, answer: Count introductions and enquiries for a month before you change anything. That is your baseline. }

closing:
  title: Start with one name.
  text: You probably know already who it should be.
