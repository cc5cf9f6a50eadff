# Conversations that coach with no language model. The assistant asks each step in turn, repeats the answers, and turns
# the answer to `action` into an action in the member's day.
- id: goal
  question: Help me think through a goal
  alsoAsked:
    - I want to set a new goal
    - I am stuck and not making progress on my goal
    - I do not know what I really want
    - How do I get back on track with a target?
    - I keep putting off something important
    - I have lost my motivation
    - I do not know what to aim for next
    - My goal feels too big and I do not know how to begin
    - Is this even the right goal for me?
    - Help me get clear on what I want this year
    - I feel stuck
    - I have lost my sense of purpose and direction
    - Can you coach me on something?
    - Help me break a big ambition into steps
    - I hit my target and feel empty
    - I keep procrastinating on a big project
  steps:
    - shows: goals
      ask: Which goal shall we work on? Name one, old or new.
      recap: The goal
    - ask: Suppose that you reach it. What is different, for you and for the people around you?
      recap: Why it matters
    - ask: Where does it stand today? Give the facts, as someone watching you would.
      recap: Today
    - ask: What is most in the way, and which part of that is in your own hands?
      recap: In the way
    - shows: strengths
      ask: Name three things that you could do about it. Let one of them be uncomfortable.
      recap: Options
  action: Which one will you do first? Start with a verb, and keep it small enough for this week.
  days: 7

- id: hard-conversation
  question: Help me prepare for a hard conversation
  alsoAsked:
    - I have to let someone go
    - How do I fire or dismiss a senior colleague?
    - I have fallen out with my co-founder or business partner
    - We had an argument and I need to clear the air
    - I have to tell the board, my boss or an investor bad news
    - Someone on my team is not performing and I am avoiding it
    - I am dreading a conversation
    - I need to let my CFO go
    - I have to sack an employee who is also a friend
    - My co-founder and I keep arguing
    - We disagree about the direction of the company
    - How do I tell my team about redundancies or layoffs?
    - I need to give difficult feedback to a direct report
    - A colleague keeps undermining me
    - How do I confront my manager?
    - I need to ask my boss for a pay rise
    - I have to tell a client that we made a mistake
    - There is tension and conflict in my leadership team
    - I lost my temper and need to apologise
    - How do I say no to someone without damaging the relationship?
    - Can we rehearse or role-play what I will say?
    - My head of sales keeps missing targets
    - I am nervous about the board meeting
    - My partner is unhappy with how much I work
    - A top performer is rude and toxic to the rest of the team
    - My partner in the business is not pulling their weight
    - How do I bring it up with them?
    - How do I push back on my board or chair?
    - My team resents me and morale is low
    - A client is being unreasonable or will not pay
  steps:
    - ask: Who do you need to talk to, and about what? A first name or a role is enough.
      recap: The conversation
    - ask: What has happened? Keep to what a camera would have seen, and leave out why you think they did it.
      recap: The facts
    - ask: How would they tell the same story? Include anything that you have added to the problem.
      recap: Their side
    - ask: What do you want to be true when you both leave the room, and what will you not give way on?
      recap: What you want
    - shows: communication-style
      ask: Write your first two sentences, as you will say them. Put the point in the first.
      recap: Your opening
  action: What is your next step, and when? It may be to fix a time, or to take advice first.
  days: 3

- id: decision
  question: Help me make a decision
  alsoAsked:
    - I am torn between two options
    - I cannot make up my mind
    - Should I take the offer or stay where I am?
    - Should I sell the company, raise money or carry on?
    - I do not know whether to hire, expand or wait
    - I keep going round in circles on a choice
    - Should I quit my job?
    - I have been offered a new role and do not know whether to accept
    - Help me weigh up the pros and cons
    - Should I take the investment or keep bootstrapping?
    - I have an offer to buy my business
    - Should I step down as CEO?
    - Which of two candidates should I hire or promote?
    - Should I fire them or give them another chance?
    - I have a dilemma
    - Should I drop a big client?
    - Should I pivot or shut it down?
    - I cannot decide
    - How do I think this through?
    - I am in two minds and afraid that I will regret it
    - What would you do in my position?
    - Should I say yes or no?
    - Is now the right time to sell, expand or hire?
  steps:
    - ask: What do you have to decide, and by when?
      recap: The decision
    - ask: What are your options? Include doing nothing, and one that you have not yet taken seriously.
      recap: Options
    - shows: goals
      ask: What matters most here? Name the one thing that you would not trade for the others.
      recap: What matters most
    - ask: Which way do you lean? Suppose that in a year it has gone badly. What went wrong?
      recap: The risk
    - ask: How hard would it be to undo, and what could you learn this week that would change your mind?
      recap: Still unknown
  action: What will you do next? Either act on the decision, or go and learn that one thing.
  days: 3

- id: week
  question: Help me review my week
  alsoAsked:
    - Let us do my weekly review
    - I want to reflect on this week and plan the next
    - I had a bad week
    - I am overwhelmed and have too much on
    - Can we look back over my week together?
    - Walk me through a weekly reflection
    - Help me plan next week
    - What went well and what went badly this week?
    - This week got away from me
    - Let us debrief the week
    - I am juggling too many things and dropping balls
  steps:
    - shows: week
      ask: What went well this week, and what did you do that made it so?
      recap: Went well
    - shows: actions
      ask: What did you mean to do and leave undone? What did you do in its place?
      recap: Left undone
    - ask: What gave you energy, and what took it?
      recap: Energy
    - shows: goals
      ask: What will you stop, hand over or say no to next week?
      recap: To drop
  action: What one thing would make next week a good one? Start with a verb.
  days: 7
