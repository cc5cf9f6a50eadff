title: Action Style
description: How you get going when you are free to do things your own way.
resembles: It resembles the Kolbe A Index in subject, but is not that instrument, and the questions are our own.
duration: 15-20 min

traits:
  factFinder:
    name: Investigator
    profile: You begin by finding out. You act with confidence once you understand the detail and the history.
    strengths: [Spotting what others have assumed, Making a case that survives questions, Learning from precedent]
    recommendations:
      - Before you research, write down what you need to know and the day on which you will decide.
      - Publish one explanation of something that you have studied closely.
      - Pair with someone who starts quickly, and let them run the first trial.
  followThru:
    name: Organiser
    profile: You begin by putting things in order. You do your best work with a plan, and you finish what you start.
    strengths: [Turning a muddle into steps, Keeping promises over months, Building routines that others can follow]
    recommendations:
      - Leave a fifth of each week unplanned, so that a surprise does not wreck it.
      - Write up one of your systems and give it away.
      - Ask each quarter which process you would not set up today.
  quickStart:
    name: Starter
    profile: You begin by trying something. Uncertainty gives you energy, and you find the plan by moving.
    strengths: [Acting before the picture is complete, Seeing several ways forward, Rallying people at the outset]
    recommendations:
      - Keep three projects open at most, and finish or end one before you add another.
      - Tell your team whether an idea is a thought or an instruction.
      - Agree who will carry each thing on before you launch it.
  implementor:
    name: Maker
    profile: You begin by making something real. You trust what you can see, handle and test.
    strengths: [Showing where others would tell, Finding faults by using the thing, Caring that it lasts]
    recommendations:
      - Bring a rough model to your next meeting in place of slides.
      - Spend an hour a week where the work is really done.
      - Show an early version while it still embarrasses you a little.

questions:
  - id: new-project
    text: A new project lands on your desk. What do you do first?
    options:
      factFinder: Read what is already known
      followThru: Lay out the stages and dates
      quickStart: Try the most promising idea
      implementor: Build a rough version
  - id: no-instructions
    text: New equipment arrives. How do you begin?
    options:
      factFinder: Look up how it works
      followThru: Follow the set-up steps in order
      quickStart: Switch it on and see
      implementor: Unpack it and examine the parts
  - id: free-afternoon
    text: A meeting is cancelled, and the afternoon is yours. Where does it go?
    options:
      factFinder: On a question that I have wanted to look into
      followThru: On getting ahead with my list
      quickStart: On an idea that I had this morning
      implementor: On fixing or making something
  - id: stalled
    text: A piece of work has stalled. What do you reach for?
    options:
      factFinder: The cause
      followThru: A new schedule
      quickStart: A different approach
      implementor: The thing itself, to see where it sticks
  - id: persuade
    text: You need to win over a doubtful board. What do you bring?
    options:
      factFinder: Evidence
      followThru: A plan with milestones
      quickStart: A picture of what is possible
      implementor: A demonstration
  - id: holiday
    text: How does a holiday of yours come together?
    options:
      factFinder: I compare the options thoroughly
      followThru: I book an itinerary early
      quickStart: I decide late and improvise
      implementor: I pick something to do with my hands or feet
  - id: deadline
    text: The deadline is tomorrow. What are you doing?
    options:
      factFinder: Checking the facts once more
      followThru: Ticking off the last planned items
      quickStart: Doing my best work at speed
      implementor: Testing that it holds together
  - id: new-market
    text: You are considering a new market. What would convince you?
    options:
      factFinder: A careful study
      followThru: A workable route in
      quickStart: A quick experiment
      implementor: A visit, to see it for myself
  - id: teach
    text: How do you teach someone your job?
    options:
      factFinder: I explain the background
      followThru: I give them a checklist
      quickStart: I throw them in and stay close
      implementor: I do it beside them
  - id: frustration
    text: Which would frustrate you most?
    options:
      factFinder: Deciding without the facts
      followThru: Plans that keep changing
      quickStart: Being told to wait
      implementor: Talk that never produces anything
