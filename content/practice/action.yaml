tips:
  - Do it before you open your inbox.
  - If it needs more than ten minutes, do only the first step.
  - Write down what happened, even if the answer was no.

activities:
  - id: decline-a-meeting
    title: Decline one meeting that has no decision
    minutes: 2
    description: Find one in the next five days. Ask what needs deciding, and offer to answer in writing.
  - id: protect-ninety
    title: Protect ninety minutes for your own work
    minutes: 3
    description: Put it in the calendar at the hour when you think best, and name it after the thing that you will finish.
  - id: hand-one-over
    title: Hand over one recurring task
    minutes: 8
    description: Choose something that another person could do well enough. Tell them the result you need, the limits, and when you will look at it together.
  - id: fix-your-headline
    title: Rewrite the first line of your profile
    minutes: 5
    goals: [clients, career]
    description: Replace the job title with whom you help and how. Publish it today; you can improve it next week.
  - id: make-the-ask
    title: Make one request that you have put off
    minutes: 6
    goals: [income, speaking]
    description: Ask for the introduction, the stage or the fee. Keep it to four sentences, and make it easy to refuse.
  - id: set-a-finish-time
    title: Choose when work ends tonight
    minutes: 2
    description: Tell one person the time. Before you stop, write tomorrow’s first step so that you need not carry it home.
  - id: raise-one-price
    title: Raise the price on your next proposal
    minutes: 6
    goals: [income]
    description: Choose the new figure and put it in the template now. Practise saying it aloud, followed by silence.
  - id: send-one-pitch
    title: Send one speaking pitch
    minutes: 10
    goals: [speaking]
    description: Give the title, who it helps and why you, in under 150 words. Add a link to anything that shows you talking.
  - id: publish-the-draft
    title: Publish the draft that is nearly ready
    minutes: 8
    goals: [authority]
    description: Check the facts, cut the first paragraph and post it. Then close the tab for an hour.
  - id: chase-a-proposal
    title: Follow up a silent proposal
    minutes: 4
    goals: [clients, income]
    description: Ask whether it is still a priority, and say that no is a useful answer. Suggest one next step with a date.
  - id: ask-for-a-deposit
    title: Ask one person to pay in advance
    minutes: 8
    goals: [business]
    description: Offer the first version at a fair price, with a date and a full refund if you miss it. Their answer is your research.
  - id: state-your-ambition
    title: Book the conversation about your future
    minutes: 5
    goals: [career]
    description: Ask the person who decides for half an hour. Say in the invitation what it is about.
  - id: book-writing-hours
    title: Book three writing sessions
    minutes: 3
    goals: [book]
    description: Put them in the next seven days, at the same hour. Name each after the section that you will draft.
  - id: set-recording-date
    title: Set the date of your next recording
    minutes: 4
    goals: [podcast]
    description: Choose the subject and the room, and tell one other person. Use the equipment that you already own.
  - id: invoice-today
    title: Send the invoice that you have been sitting on
    minutes: 5
    goals: [income, business]
    description: If there is none, chase the oldest unpaid one. Be brief and friendly, and do not apologise.
  - id: request-testimonial
    title: Request one testimonial
    minutes: 5
    goals: [clients, authority]
    description: Ask what the problem was, what changed and what they would tell a friend. Ask, too, whether you may use their name.
  - id: volunteer-to-present
    title: Volunteer for ten minutes on an agenda
    minutes: 3
    goals: [speaking, career]
    description: Choose a meeting outside your own team. Offer one thing that you have learnt and they could use.
  - id: close-a-project
    title: End one project that is going nowhere
    minutes: 7
    description: Tell those involved that it has stopped, and why. Thank them, and delete its meetings.
  - id: silence-notifications
    title: Turn off all but three notifications
    minutes: 4
    description: Keep those from people who might really need you. Tell your team how to reach you in an emergency.
  - id: walk-one-call
    title: Take a problem for a walk
    minutes: 10
    description: Go outside for ten minutes with one question and no headphones. Write down the answer, or the better question, when you return.
  - id: update-one-page
    title: Correct your most out-of-date page
    minutes: 8
    goals: [authority, career]
    description: Find the biography or profile that describes who you used to be. Fix it, or write to whoever can.
  - id: refer-out
    title: Pass on one piece of work that does not fit
    minutes: 5
    goals: [clients]
    description: Name someone who would do it better, and make the introduction. Tell both what you are concentrating on now.
  - id: smallest-test
    title: Start the smallest test of your idea
    minutes: 10
    goals: [business]
    description: Send one message or put up one page that lets a stranger say yes. Write down beforehand what result would make you stop.
  - id: share-a-page
    title: Send one page to a reader
    minutes: 4
    goals: [book]
    description: Choose a page that is not ready. Ask only what they thought it was saying.
  - id: pitch-as-guest
    title: Offer yourself as a guest on one show
    minutes: 9
    goals: [podcast, speaking]
    description: Suggest three questions that you could answer for their listeners. Show that you have heard an episode.
  - id: cancel-a-cost
    title: Cancel one thing that you no longer use
    minutes: 5
    goals: [income]
    description: Read last month’s statement and find it. Decide now where that money will go.
  - id: make-the-decision
    title: Make the small decision that is blocking someone
    minutes: 6
    description: Find the oldest question waiting for you. If it can be undone, answer it now.
  - id: second-key
    title: Give someone a second key
    minutes: 8
    goals: [business]
    description: Choose one account that only you can open. Set up a trusted person with access in their own name.
  - id: log-a-win
    title: Start a file of results
    minutes: 4
    goals: [career, income]
    description: Write down one thing that you achieved this month, with a figure and a witness. Set a monthly reminder to add the next.
  - id: book-time-off
    title: Book your next days off
    minutes: 5
    description: Put them in the calendar and name who will cover. Tell them today.
  - id: clear-first-hour
    title: Clear tomorrow’s first hour
    minutes: 3
    description: Move whatever is in it. Leave open on your desk the one thing that you will work on.
  - id: fix-a-deadline
    title: Announce a date
    minutes: 4
    goals: [book, podcast]
    description: Tell people who would care when the first chapter or episode will be ready. Choose a date that makes you slightly uneasy.
