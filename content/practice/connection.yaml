tips:
  - Be specific about what they did and what it changed.
  - Ask for nothing in the same message.
  - Send it now. Three lines today beat a page next month.

activities:
  - id: thank-a-door-opener
    title: Thank one person who opened a door
    minutes: 3
    description: Tell them what they did and what it led to. They probably never heard how the story ended.
  - id: useful-introduction
    title: Offer one useful introduction
    minutes: 5
    description: Think of two people who should know each other. Ask each whether they would like to meet, and say why in one sentence.
  - id: ask-for-three-words
    title: Ask a colleague what they rely on you for
    minutes: 4
    goals: [career]
    description: Choose someone who will be frank. Ask what they bring to you and to nobody else, then write down their exact words.
  - id: wake-a-quiet-tie
    title: Write to someone you have lost touch with
    minutes: 5
    description: Say what brought them to mind and give one line of your own news. There is no need to apologise for the gap.
  - id: credit-in-public
    title: Give credit where others can see it
    minutes: 3
    description: Name one piece of work that went unnoticed this week, and say in front of the team why it mattered.
  - id: call-a-past-client
    title: Ask a past client what lasted
    minutes: 8
    goals: [clients]
    description: Find out what they still use from your work together. It is often not the thing that you thought you were selling.
  - id: ask-for-referral
    title: Ask one happy client for one name
    minutes: 5
    goals: [clients, income]
    description: Describe exactly the person whom you help best, and ask whether anyone comes to mind. Offer to draft the introduction.
  - id: write-to-organiser
    title: Write to an event organiser
    minutes: 6
    goals: [speaking]
    description: Say what you valued in their last programme, and ask what their audience is struggling with now. Do not pitch yet.
  - id: thank-an-author
    title: Tell an author what you did with their idea
    minutes: 4
    goals: [book, authority]
    description: Name the page and what changed because of it. Writers hear "loved it" often and this almost never.
  - id: sponsor-update
    title: Update someone who backs you
    minutes: 5
    goals: [career]
    description: 'Send three lines: what you have finished, what you are taking on and what you hope to do next. They cannot speak for you without it.'
  - id: founder-ahead
    title: Contact a founder two years ahead of you
    minutes: 5
    goals: [business]
    description: Ask one narrow question that they can answer from a train. Say what you have already tried.
  - id: host-note
    title: Send a podcast host a useful note
    minutes: 4
    goals: [podcast, speaking]
    description: Mention one moment from a recent episode, and add an example or a source that they might use.
  - id: thoughtful-comment
    title: Leave one comment worth reading
    minutes: 5
    goals: [authority]
    description: Find a post by someone whom your clients follow. Add a case, a limit or a real question.
  - id: lost-bid-call
    title: Ask why you did not win
    minutes: 6
    goals: [clients, income]
    description: Write to a buyer who chose someone else. Promise not to argue, and ask what decided it.
  - id: two-levels-down
    title: Talk to someone two levels down
    minutes: 8
    goals: [career]
    description: Ask what slows their work that you probably cannot see. Take notes, and promise only what you will do.
  - id: check-on-someone
    title: Check on someone who is having a hard time
    minutes: 3
    description: Say that you are thinking of them and that they need not reply. Offer one specific thing.
  - id: first-reader
    title: Recruit a first reader
    minutes: 4
    goals: [book]
    description: Choose someone who resembles your audience and does not need to please you. Ask them to mark where they got bored.
  - id: problem-interview
    title: Invite a possible customer to talk
    minutes: 6
    goals: [business, clients]
    description: Ask for fifteen minutes on how they handle the problem today. Say plainly that you have nothing to sell yet.
  - id: invite-a-guest
    title: Invite one guest
    minutes: 5
    goals: [podcast]
    description: Say why them, what you would ask first and how long it will take. Offer two dates.
  - id: recommend-unasked
    title: Write a recommendation that nobody asked for
    minutes: 6
    description: Choose a former colleague or supplier. Describe one thing that they did and why it mattered.
  - id: peer-fee-talk
    title: Compare fees with a peer
    minutes: 5
    goals: [income]
    description: Offer your own figure first. Ask what they charge, and what happened when they last raised it.
  - id: home-question
    title: Ask at home how your work is going
    minutes: 5
    description: Ask someone close what they have noticed about you lately. Listen to the end, and do not explain.
  - id: journalist-help
    title: Offer a journalist some help
    minutes: 6
    goals: [authority]
    description: Find one who covers your field. Say what you see first-hand, and that you are happy to explain things without being quoted.
  - id: speaker-feedback
    title: Ask what they remember
    minutes: 4
    goals: [speaking]
    description: Write to someone who heard you present a while ago. Ask what stayed with them, and accept "nothing" gracefully.
  - id: other-department
    title: Invite a peer from another function
    minutes: 5
    goals: [career]
    description: Choose the one whose team yours complains about. Ask what they are measured on this year.
  - id: send-an-article
    title: Send one person one useful thing
    minutes: 3
    goals: [clients]
    description: Choose something that bears on a problem that they mentioned. Say which paragraph to read.
  - id: small-table
    title: Plan a table for six
    minutes: 7
    goals: [authority, business]
    description: List five people who face the same question and do not know each other. Invite the first.
  - id: story-permission
    title: Ask permission to tell a story
    minutes: 4
    goals: [book, podcast, speaking]
    description: Write to someone who appears in your best example. Show them the words, and offer to change or drop them.
  - id: congratulate-a-rival
    title: Congratulate a competitor
    minutes: 3
    description: Name something that they did well, and mean it. You will be in the same field for a long time.
  - id: offer-twenty-minutes
    title: Offer twenty minutes to someone starting out
    minutes: 4
    description: Think of who is where you were ten years ago. Suggest a time, and ask them to bring one question.
  - id: accountability-ask
    title: Ask someone to hold you to it
    minutes: 4
    goals: [business, book]
    description: Tell them one thing that you will finish and the date. Ask them to ask you on that day.
  - id: quiet-contributor
    title: Follow up with the quietest person
    minutes: 3
    description: After your next meeting, ask the one who said least what they were thinking. Use it, and say whose it was.
