tips:
  - Decide what you want to find out before you start.
  - Close the page, then write what you remember.
  - End with one thing that you will do differently.

activities:
  - id: read-the-other-side
    title: Read the best case against your view
    minutes: 10
    goals: [authority]
    description: Pick one opinion that you hold about your industry and find its most serious critic. Write their strongest point so fairly that they would sign it.
  - id: study-an-opening
    title: Study how a good speaker begins
    minutes: 7
    goals: [speaking]
    description: Watch the first two minutes of a talk that you admire. Note the first sentence, and the moment when you knew why it mattered to you.
  - id: customer-words
    title: Collect five phrases from customers
    minutes: 8
    goals: [clients, business]
    description: Read recent emails or call notes, and copy how people describe their problem. Compare those words with the ones on your website.
  - id: search-yourself
    title: Look yourself up as a stranger would
    minutes: 6
    goals: [career]
    description: Search for your name in a private window. From the first page alone, what would someone think that you do?
  - id: review-a-decision
    title: Review one decision from last quarter
    minutes: 8
    description: Write what you expected and what happened. Separate what you could have known at the time from what was luck.
  - id: ask-the-newest
    title: Learn from your newest colleague
    minutes: 7
    description: Ask what has puzzled them most since they joined. Do not explain or defend it; write it down.
  - id: rival-pricing
    title: Read three competitors’ prices
    minutes: 8
    goals: [income, business]
    description: Note what each includes, what it leaves out and whom it seems meant for. Where is the gap?
  - id: first-pages
    title: Read the first page of three books
    minutes: 8
    goals: [book]
    description: Choose ones that your reader already owns. Write what each promises, and how soon.
  - id: interviewer-moves
    title: Study one interviewer
    minutes: 10
    goals: [podcast]
    description: Listen to ten minutes and write down only the questions. Mark the one that got the best answer, and what came just before it.
  - id: job-above
    title: Read three advertisements for your next job
    minutes: 7
    goals: [career]
    description: List what all three ask for. Mark what you can prove, what you can claim and what you lack.
  - id: primary-source
    title: Trace a statistic to its source
    minutes: 10
    goals: [authority, book]
    description: Take a figure that you often quote and find where it began. Check who was counted, and when.
  - id: watch-yourself
    title: Watch yourself for three minutes
    minutes: 8
    goals: [speaking, podcast]
    description: Play any recording of you, first without sound and then without the picture. Choose one thing to keep and one to change.
  - id: client-report
    title: Read what a client tells its investors
    minutes: 10
    goals: [clients]
    description: Skim their latest report or announcement. Write down their main worry in their own words.
  - id: where-clients-came-from
    title: Trace your last five clients
    minutes: 8
    goals: [clients, income]
    description: For each, find how they first heard of you. Compare that with where you spend your effort.
  - id: one-unit
    title: Work out what one sale really earns
    minutes: 10
    goals: [business, income]
    description: Take the price, and subtract every cost, including your hours at a fair rate. What surprised you?
  - id: conference-gaps
    title: Read a conference programme
    minutes: 7
    goals: [speaking, authority]
    description: Choose an event that you would like to address. Note which subjects are crowded and which question nobody is answering.
  - id: three-star-reviews
    title: Read the three-star reviews
    minutes: 8
    goals: [book, business]
    description: Pick a book or product near to yours. Collect what people wished it had done.
  - id: another-trade
    title: Borrow from another trade
    minutes: 9
    description: Find out how a pilot, a chef or a surgeon handles a problem like one of yours. Write down one practice to try.
  - id: test-a-model
    title: Test an AI tool on what you know best
    minutes: 8
    description: Ask it five questions in your own field. Mark what was right, what was wrong and what was merely plausible.
  - id: accounts-line
    title: Understand one line in the accounts
    minutes: 8
    goals: [career, business]
    description: Choose a figure that you usually skip. Find out what goes into it and what would make it move.
  - id: copy-a-paragraph
    title: Copy out a paragraph that you admire
    minutes: 7
    goals: [book]
    description: Write it by hand. Note the length of the sentences and where the main point falls.
  - id: best-post-pattern
    title: Compare your best and worst pieces
    minutes: 7
    goals: [authority, podcast]
    description: Take the three that started most conversations and the three that started none. Write down one difference.
  - id: be-your-customer
    title: Try to buy from yourself
    minutes: 10
    goals: [clients, business]
    description: Start from a search, on your phone, and go as far as making an enquiry. Note each place where you hesitated.
  - id: sound-check
    title: Compare three rooms by ear
    minutes: 6
    goals: [podcast, speaking]
    description: Record the same sentence in each. Listen on headphones, and note which has least echo.
  - id: field-history
    title: Learn why a rule exists
    minutes: 9
    goals: [authority]
    description: Take a custom in your industry that seems foolish. Find out what problem it first solved, and whether that problem remains.
  - id: promoted-peer
    title: Study the last person who was promoted
    minutes: 6
    goals: [career]
    description: What were they known for in the year before, and who spoke up for them? Keep to what you saw.
  - id: recall-a-book
    title: Recall the last book that you finished
    minutes: 6
    description: Without looking, write its argument in three sentences and one thing that you did about it. Then check.
  - id: negotiation-replay
    title: Replay your last negotiation
    minutes: 8
    goals: [income, career]
    description: Who named a figure first, and what did you give without getting anything back? Write the sentence that you will use next time.
  - id: sleep-and-decisions
    title: Set your sleep beside your week
    minutes: 5
    description: Note roughly how you slept on each of the past five nights, and how the next day went. Is there a pattern worth testing?
  - id: complaint-reading
    title: Read five complaints in full
    minutes: 8
    goals: [clients]
    description: Use the originals, and not a summary. Find the moment at which each person stopped trusting you.
  - id: story-structure
    title: Take a story apart
    minutes: 8
    goals: [speaking, book]
    description: Choose one that you have retold. Mark what the person wanted, what stood in the way and what changed.
  - id: estimate-then-check
    title: Guess, then check
    minutes: 5
    description: Write your estimate of three figures in your business, then look them up. Which way do you tend to be wrong?
