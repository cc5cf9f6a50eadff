tips:
  - Set a timer, and do not edit until it rings.
  - Write for one person whom you could name.
  - A finished rough draft counts. A perfect first line does not.

activities:
  - id: talk-in-five
    title: Outline a talk in five sentences
    minutes: 10
    description: One each for the problem, the usual answer, why it fails, what you do instead and what the listener should do on Monday.
  - id: one-line-introduction
    title: Write your introduction in one line
    minutes: 6
    description: Say whom you help and what changes for them, without your job title. Read it aloud, and cut any word that you stumble on.
  - id: mistake-story
    title: Tell one mistake in 100 words
    minutes: 10
    description: What you decided, what it cost and what you now do differently. Leave out the moral if the story already shows it.
  - id: answer-in-public
    title: Turn a reply into a post
    minutes: 10
    description: Find a long answer in your sent mail. Remove the names and figures, put the conclusion first, and save it as a draft.
  - id: draw-your-method
    title: Draw how you solve your usual problem
    minutes: 8
    description: Use five boxes at most. Name each with a verb, and circle the step that other people tend to skip.
  - id: three-headlines
    title: Write three headlines for one idea
    minutes: 6
    description: Make one a claim, one a question and one an instruction. Keep the one that you would be a little nervous to publish.
