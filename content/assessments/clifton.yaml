title: Strengths
description: The kind of contribution that comes most naturally to you, and whom to work with.
resembles: It resembles CliftonStrengths in subject, but is not that instrument, and the questions and themes are our own.
duration: 20-30 min

# The questions take the three themes of each domain in turn: the first question counts towards the first
# theme, the second towards the second, the third towards the third, the fourth towards the first again.
traits:
  executing:
    name: Executing
    themes:
      - { name: Finisher, text: You get things over the line. }
      - { name: Promise Keeper, text: What you say you will do is as good as done. }
      - { name: Quartermaster, text: You put people and resources where they are needed. }
    suggestions:
      - Check each month that what you are finishing still matters.
      - Let people see how you deliver, since reliability is easy to overlook.
    partner: Someone strong in Executing, who will turn your intentions into dates and keep to them.
  influencing:
    name: Influencing
    themes:
      - { name: Spark, text: You get people moving. }
      - { name: Advocate, text: You make the case when it counts. }
      - { name: Standard Bearer, text: You raise what people expect of themselves. }
    suggestions:
      - Spend your voice on one cause at a time.
      - Use your next platform to put a quieter colleague forward.
    partner: Someone strong in Influencing, who will take your work to the people who should hear of it.
  relationshipBuilding:
    name: Relationship Building
    themes:
      - { name: Gardener, text: You see what people could become. }
      - { name: Confidant, text: People tell you the truth. }
      - { name: Bridge, text: You bring together those who would otherwise stay apart. }
    suggestions:
      - Choose two people to develop this year, and tell them.
      - Practise asking for help as readily as you give it.
    partner: Someone strong in Relationship Building, who will notice how a plan is landing with people.
  strategicThinking:
    name: Strategic Thinking
    themes:
      - { name: Scout, text: You see what is coming. }
      - { name: Sifter, text: You find the fact that matters. }
      - { name: Mapmaker, text: You make a tangle understandable. }
    suggestions:
      - Protect two hours a week for thinking, and end them with a written page.
      - Attach a first step to every idea that you share.
    partner: Someone strong in Strategic Thinking, who will ask whether this is the right thing to be doing.

questions:
  - id: good-day
    text: A good day is one on which you…
    options:
      executing: Finished something
      influencing: Got something started
      relationshipBuilding: Saw someone grow
      strategicThinking: Glimpsed what comes next
  - id: called-for
    text: People call you when they need…
    options:
      executing: A safe pair of hands
      influencing: Someone to argue their case
      relationshipBuilding: Someone to confide in
      strategicThinking: A second look at the evidence
  - id: new-team
    text: On a new team, you are the one who…
    options:
      executing: Sorts out who does what
      influencing: Sets the bar
      relationshipBuilding: Draws everyone in
      strategicThinking: Frames the problem
  - id: late-project
    text: A project is late. You…
    options:
      executing: Push through the remaining work
      influencing: Restore the urgency
      relationshipBuilding: Help whoever is struggling
      strategicThinking: Foresee the next obstacle
  - id: proud
    text: You are proudest of…
    options:
      executing: Never having let a client down
      influencing: Changing an important mind
      relationshipBuilding: A friendship that began at work
      strategicThinking: Catching what everyone had missed
  - id: crisis
    text: In a crisis you…
    options:
      executing: Redeploy people and money
      influencing: Stand up and take charge
      relationshipBuilding: Keep the sides talking
      strategicThinking: Reduce it to three choices
  - id: lose-time
    text: You lose track of time when…
    options:
      executing: Clearing a backlog
      influencing: Launching something
      relationshipBuilding: Mentoring
      strategicThinking: Imagining the next ten years
  - id: cannot-bear
    text: You cannot bear…
    options:
      executing: A broken commitment
      influencing: A good idea going unheard
      relationshipBuilding: Someone suffering in silence
      strategicThinking: Sloppy reasoning
  - id: offsite
    text: At an away day, you would choose to…
    options:
      executing: Run the logistics
      influencing: Give the challenge at the start
      relationshipBuilding: Mix the groups
      strategicThinking: Draw the whole picture on the wall
  - id: spare-money
    text: Given some spare budget, you would…
    options:
      executing: Complete something half done
      influencing: Back a bold new push
      relationshipBuilding: Train a promising person
      strategicThinking: Explore a new trend
  - id: reference
    text: A reference for you would say…
    options:
      executing: Utterly dependable
      influencing: Highly persuasive
      relationshipBuilding: Deeply trusted
      strategicThinking: Very sharp
  - id: merger
    text: Two teams are merging. You take on…
    options:
      executing: The new rota and budget
      influencing: What excellent will mean
      relationshipBuilding: The old rivalry
      strategicThinking: How the pieces fit
  - id: friday
    text: On Friday you feel best if…
    options:
      executing: The list is empty
      influencing: People are fired up
      relationshipBuilding: A junior had a breakthrough
      strategicThinking: I know where we are heading
  - id: hard-client
    text: With a difficult client, you…
    options:
      executing: Deliver exactly what was agreed
      influencing: Win them round
      relationshipBuilding: Find what is really worrying them
      strategicThinking: Work out what the figures show
  - id: remembered
    text: You would like to be remembered for…
    options:
      executing: An operation that runs well
      influencing: Making people aim higher
      relationshipBuilding: A community
      strategicThinking: An idea that made things clear
