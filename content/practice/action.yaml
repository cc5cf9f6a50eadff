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
    description: Replace the job title with whom you help and how. Publish it today; you can improve it next week.
  - id: make-the-ask
    title: Make one request that you have put off
    minutes: 6
    description: Ask for the introduction, the stage or the fee. Keep it to four sentences, and make it easy to refuse.
  - id: set-a-finish-time
    title: Choose when work ends tonight
    minutes: 2
    description: Tell one person the time. Before you stop, write tomorrow’s first step so that you need not carry it home.
