tips:
  - Decide what you want to find out before you start.
  - Close the page, then write what you remember.
  - End with one thing that you will do differently.

activities:
  - id: read-the-other-side
    title: Read the best case against your view
    minutes: 10
    description: Pick one opinion that you hold about your industry and find its most serious critic. Write their strongest point so fairly that they would sign it.
  - id: study-an-opening
    title: Study how a good speaker begins
    minutes: 7
    description: Watch the first two minutes of a talk that you admire. Note the first sentence, and the moment when you knew why it mattered to you.
  - id: customer-words
    title: Collect five phrases from customers
    minutes: 8
    description: Read recent emails or call notes, and copy how people describe their problem. Compare those words with the ones on your website.
  - id: search-yourself
    title: Look yourself up as a stranger would
    minutes: 6
    description: Search for your name in a private window. From the first page alone, what would someone think that you do?
  - id: review-a-decision
    title: Review one decision from last quarter
    minutes: 8
    description: Write what you expected and what happened. Separate what you could have known at the time from what was luck.
  - id: ask-the-newest
    title: Learn from your newest colleague
    minutes: 7
    description: Ask what has puzzled them most since they joined. Do not explain or defend it; write it down.
