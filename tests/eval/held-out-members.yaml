# Written by one model without sight of the code or the answers, and model-labelled by another. Do not tune to these.
- ask: "when's my next session"
  answers: ['When is my next one-to-one?', 'What do I have coming up?']
- ask: "What's my streak at?"
  answers: ['How have I kept up my practice and streak?']
- ask: "I've got 15 minutes before a board call. What's the most useful thing I could do in here?"
  answers: ['What should I do today?']
- ask: 'what did my coach ask me to do last time'
  answers: ['What did my coach ask me to do?']
- ask: "Which of my actions haven't I finished?"
  answers: ['What did my coach ask me to do?']
- ask: 'Am I on track with my revenue goal?'
  answers:
    [
      'How is “Monthly revenue” going?',
      'How are my goals going?',
      'How have I been doing?',
      'Which goal is going best?',
    ]
- ask: 'How has my sleep been this week compared to last'
  answers: ['How did I sleep?', 'How can I sleep better?']
- ask: 'When does my membership renew and how much will it be?'
  answers: []
- ask: "I keep handing things to my ops manager and then redoing them myself at 11pm. She's noticed. How do I stop?"
  answers: ['Hand over the outcome']
- ask: 'anything on public speaking'
  answers: ['How do I get into public speaking?', 'Build a twenty-minute talk', 'Find one idea worth a stage']
- ask: "What's the weather doing in Edinburgh on Thursday? Got a session with a client up there"
  answers: []
- ask: 'Remind me what my top strengths were'
  answers: ['What are my strengths?', 'What do my assessments say?']
- ask: 'how many days left on my 90 day plan'
  answers: ['What is in my 90-day plan?', 'What is my next milestone?']
- ask: "I don't want to cancel, just drop to something cheaper for a bit"
  answers: ['Can I change my plan?']
- ask: "My biggest client has been on the same rate for four years. I need to put it up 20% and I'm scared they'll walk. How would you approach it?"
  answers: ['Raise your prices', 'Say the price and hold it']
- ask: 'Can you do my VAT return if I paste the figures in'
  answers: []
- ask: 'Can my coach see my journal?'
  answers: ['Who can read my journal and practice responses?']
- ask: 'need to move my 1:1, somethings come up'
  answers: ['How do I book, move a session or write to my coach?']
- ask: 'What should I focus on this week?'
  answers: ['What is in my 90-day plan?', 'What should I do today?', 'How have I been doing?']
- ask: 'Which assessments have I not done yet?'
  answers: ['What do my assessments say?']
- ask: "My co-founder and I disagree about taking investment and it's getting personal. We've barely spoken since Monday."
  answers:
    [
      'Help me prepare for a hard conversation',
      'Say the hard thing early',
      'Rehearse the difficult conversation first',
    ]
- ask: 'What was my personal brand score and how do I get it up'
  answers: ['What is my brand score?']
- ask: 'Whats my credit score'
  answers: []
- ask: 'Please, I want learn how to use AI for save time in my company. Where I begin?'
  answers: ['What to keep when AI can draft everything', 'Does that AI tool really save you time?']
- ask: 'which plan am i on'
  answers: ['Which plan am I on, and what do you know about me?']
- ask: 'Been away for three weeks with my mum in hospital and let everything slide. Where do I pick up?'
  answers: ['How do I get over a bad day?', 'What should I do today?']
- ask: 'When is the next mastermind?'
  answers: ['When is my next mastermind meeting?']
- ask: 'How much redundancy pay do I legally owe someone with 7 years service?'
  answers: []
- ask: 'How do I give someone tough feedback without crushing them?'
  answers:
    [
      'Say the hard thing early',
      'Help me prepare for a hard conversation',
      'Rehearse the difficult conversation first',
    ]
- ask: 'where do i get my invoices'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'What course was I in the middle of?'
  answers: ['Where am I in my courses?']
- ask: 'Has my coach replied to me?'
  answers: ['How do I book, move a session or write to my coach?']
- ask: 'Does my coach have kids? Was thinking of sending a Christmas present'
  answers: []
- ask: "My recovery is really low today and I've got a big pitch at 2. Any advice"
  answers: []
- ask: "I did my practice yesterday but it didn't count, why"
  answers: ['How is my streak counted?']
- ask: 'how do i cancel'
  answers: ['How do I cancel?']
- ask: 'Which of my outcomes is due first?'
  answers: ['How are my goals going?', 'How have I been doing?']
- ask: 'Can you book me a table for four near Bank tomorrow at 1'
  answers: []
- ask: 'My best salesperson brings in a third of our revenue and is horrible to everyone. Two people have left over him. Keep him or let him go?'
  answers: ['Help me make a decision', 'Say the hard thing early', 'Help me prepare for a hard conversation']
- ask: 'What did I write in my journal last Friday?'
  answers: ['What did I write in my journal?']
- ask: 'Something short to read on leadership please, not a whole course'
  answers:
    [
      'Your team copies your calendar',
      'Meetings that end in a decision',
      'Rehearse the difficult conversation first',
      'The fortnight test: could it run without you?',
    ]
- ask: 'How many one to ones have I got left this month'
  answers: ['How many sessions do I have left this month?']
- ask: 'whats the streak of wins arsenal are on'
  answers: []
- ask: 'I want to set a goal of 5 new clients by end of March, how do I add that'
  answers: ['How do I add a goal to track?']
- ask: "What would I get on Spirit Path that's extra to what I have now?"
  answers: ['What does Spirit Path include and cost?', 'Which plan should I choose?']
- ask: 'Can I take melatonin with my blood pressure tablets? Trying to get my sleep score up'
  answers: []
- ask: 'Help me prepare for my next coaching session, what should I bring up?'
  answers: []
- ask: 'How do I log my sleep without the watch? Left it in a hotel'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Been offered a CEO job at a bigger firm, more money but away four nights a week. Head says yes, gut says no.'
  answers: ['Help me make a decision']
- ask: 'What are the other people in my mastermind turning over?'
  answers: []
- ask: 'what does my work style result actualy mean'
  answers: ['What is my action style?', 'What do my assessments say?']
- ask: 'need to change the card you charge'
  answers: ['How do I pay, and where are my invoices?']
- ask: "Should I put the company's spare cash in gilts or an index fund?"
  answers: []
- ask: "I never know what to post on LinkedIn so I just don't. Where do I start?"
  answers: ['What should I post about?', 'The 90-Day Content Plan', 'Keep a rhythm you can sustain']
- ask: 'How long have I been a member?'
  answers: []
- ask: 'Is my mastermind allowed to meet at my golf club and would you cover the room hire?'
  answers: []
- ask: "Give me a summary of how I've done over the last month"
  answers: ['How have I been doing?']
- ask: "Please don't send me reminders at the weekend"
  answers: []
- ask: 'my diary is back to back meetings and i get zero time to think. how do other leaders deal with it'
  answers: ['How do I find the time?', 'Find the work only you can do']
- ask: 'If I sell the company can the rest of my annual plan go to the new owner?'
  answers: []
