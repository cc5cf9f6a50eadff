tips:
  - Set a timer, and do not edit until it rings.
  - Write for one person whom you could name.
  - A finished rough draft counts. A perfect first line does not.

activities:
  - id: talk-in-five
    title: Outline a talk in five sentences
    minutes: 10
    goals: [speaking]
    description: One each for the problem, the usual answer, why it fails, what you do instead and what the listener should do on Monday.
  - id: one-line-introduction
    title: Write your introduction in one line
    minutes: 6
    goals: [clients, business]
    description: Say whom you help and what changes for them, without your job title. Read it aloud, and cut any word that you stumble on.
  - id: mistake-story
    title: Tell one mistake in 100 words
    minutes: 10
    goals: [book, speaking]
    description: What you decided, what it cost and what you now do differently. Leave out the moral if the story already shows it.
  - id: answer-in-public
    title: Turn a reply into a post
    minutes: 10
    goals: [authority]
    description: Find a long answer in your sent mail. Remove the names and figures, put the conclusion first, and save it as a draft.
  - id: draw-your-method
    title: Draw how you solve your usual problem
    minutes: 8
    goals: [business, book]
    description: Use five boxes at most. Name each with a verb, and circle the step that other people tend to skip.
  - id: three-headlines
    title: Write three headlines for one idea
    minutes: 6
    goals: [podcast, authority]
    description: Make one a claim, one a question and one an instruction. Keep the one that you would be a little nervous to publish.
  - id: before-and-after
    title: Write a client’s before and after
    minutes: 8
    goals: [clients, income]
    description: 'Three sentences: where they were, what you did together, where they are now. Use one figure that you could prove.'
  - id: contents-page
    title: Draft a contents page
    minutes: 10
    goals: [book]
    description: Give your book ten chapter titles, each a claim. Star the one that you could write tomorrow without research.
  - id: record-two-minutes
    title: Record two minutes on one idea
    minutes: 6
    goals: [podcast, speaking]
    description: Use your phone, with no notes and one take. Listen once, and write down the best sentence.
  - id: offer-in-a-box
    title: Put one offer on a postcard
    minutes: 10
    goals: [business, income]
    description: Say who it is for, what they get, how long it takes and what it costs. If it will not fit, the offer is not ready.
  - id: myth-correction
    title: Correct one myth in your field
    minutes: 9
    goals: [authority]
    description: State the belief fairly, say why people hold it, then give the case that changed your mind. Keep it to 150 words.
  - id: speaker-bio
    title: Write a 50-word biography
    minutes: 7
    goals: [speaking, career]
    description: Lead with what the audience will get from you. Include one fact that proves it and one that makes you human.
  - id: beginner-checklist
    title: Make a checklist for a beginner
    minutes: 8
    goals: [authority, clients]
    description: Choose a task that you do without thinking. Write the seven checks that you would want a new colleague to make.
  - id: episode-list
    title: List ten episodes
    minutes: 8
    goals: [podcast]
    description: Write each as a question that a listener would type into a search box. Cross out any that you would be bored to answer.
  - id: achievement-lines
    title: Turn three duties into results
    minutes: 8
    goals: [career]
    description: Take three lines from your CV. Rewrite each as what you found, what you did and what changed.
  - id: opening-scene
    title: Write an opening scene
    minutes: 10
    goals: [book, speaking]
    description: Begin in a particular room, at the moment when something went wrong. Stop at 200 words, before you explain anything.
  - id: premium-version
    title: Design the version that costs three times more
    minutes: 9
    goals: [income]
    description: What would you have to add, guarantee or take off the client’s hands? Write it as if someone had asked.
  - id: explain-to-a-child
    title: Explain your work to a twelve-year-old
    minutes: 6
    description: Use no word that they would have to look up. Keep any comparison that you invent along the way.
  - id: objection-answer
    title: Answer your commonest objection
    minutes: 8
    goals: [clients, business]
    description: Write it in the buyer’s words. Agree with what is true in it, then say who should go ahead anyway and who should not.
  - id: prediction
    title: Make one dated prediction
    minutes: 7
    goals: [authority]
    description: Say what will be different in your industry in two years, why, and what would prove you wrong.
  - id: talk-abstract
    title: Write the abstract for a talk
    minutes: 9
    goals: [speaking]
    description: Give a title, the problem, and three things that people will be able to do afterwards. Stay under 100 words.
  - id: landing-paragraph
    title: Write the first screen of a sales page
    minutes: 10
    goals: [business]
    description: One headline, two sentences and a button. Describe the customer’s problem before you mention yourself.
  - id: guest-questions
    title: Write five questions for a dream guest
    minutes: 7
    goals: [podcast]
    description: Leave out anything that they have been asked before. Begin at least two with "Tell me about the time".
  - id: ninety-day-note
    title: Draft your first 90 days in the next role
    minutes: 10
    goals: [career]
    description: Write what you would learn, fix and leave alone. Underline anything that you could begin from where you are.
  - id: name-the-idea
    title: Give your idea a name
    minutes: 6
    goals: [authority, book]
    description: List ten plain names for something that you keep explaining. Say each aloud in a sentence, and keep the least clever one that works.
  - id: cut-by-half
    title: Cut something by half
    minutes: 8
    description: Take a page that you wrote this month and halve it without losing the point. Note what kind of thing you removed.
  - id: three-hundred-words
    title: Write 300 words of the book
    minutes: 12
    goals: [book]
    description: Start anywhere, with the part that you can already hear. End in the middle of a sentence, so that tomorrow has a beginning.
  - id: value-sum
    title: Do the client’s sum for them
    minutes: 8
    goals: [income, clients]
    description: Work out what their problem costs in a year, using figures that they would accept. Put your fee beside it.
  - id: team-principle
    title: Write one working principle
    minutes: 6
    description: Use the form "We choose this over that", where both are good. Add a real example of the price.
  - id: one-chart
    title: Sketch the one chart that makes your case
    minutes: 10
    goals: [speaking, authority]
    description: Draw it by hand, and title it with the conclusion. Note where the real figures will come from.
  - id: show-trailer
    title: Script a 30-second trailer
    minutes: 8
    goals: [podcast, business]
    description: Say who it is for, what they will get each time and why it is you. Read it against a clock.
  - id: week-in-five-lines
    title: Write up the week in five lines
    minutes: 5
    description: What you finished, what you learnt, what surprised you, who helped and what is next. Save it where you will find it.
