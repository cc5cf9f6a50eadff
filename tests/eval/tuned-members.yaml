# Written by one model without sight of the code or the answers, and model-labelled by another.
- ask: "When's my next one-to-one?"
  answers: ['When is my next one-to-one?', 'What do I have coming up?']
- ask: "I keep taking work back off my team because it's quicker to do it myself. How do I stop?"
  answers: ['Hand over the outcome', 'Find the work only you can do']
- ask: 'streak?'
  answers: ['How have I kept up my practice and streak?']
- ask: 'What plan am I on?'
  answers: ['Which plan am I on, and what do you know about me?']
- ask: 'How have I been sleeping this week?'
  answers: ['How did I sleep?']
- ask: "I've got 15 minutes before a meeting. What's the most useful thing I can do?"
  answers: ['What should I do today?']
- ask: "Which of my coach's actions haven't I done yet?"
  answers: ['What did my coach ask me to do?']
- ask: 'Is there a course on pricing?'
  answers:
    [
      'Know your floor',
      'Find out what it is worth',
      'Shape three offers',
      'Say the price and hold it',
      'Raise your prices',
    ]
- ask: 'Can my coach read my journal?'
  answers: ['Who can read my journal and practice responses?']
- ask: 'whats my brand score'
  answers: ['What is my brand score?']
- ask: 'My best salesperson is horrible to everyone else. She brings in a third of our revenue. What would you do?'
  answers: ['Help me prepare for a hard conversation', 'Help me make a decision', 'Say the hard thing early']
- ask: 'When does my membership renew?'
  answers: []
- ask: 'Am I on track with my revenue goal?'
  answers: ['How is “Monthly revenue” going?', 'How are my goals going?']
- ask: "I'm Helen's PA. She's asked me to find out what sessions she has next week."
  answers: ['What do I have coming up?', 'When is my next one-to-one?']
- ask: 'How do I connect my Apple Watch?'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'What did I write in my journal last Monday?'
  answers: ['What did I write in my journal?']
- ask: "I don't want to cancel, I just need a break for a month or two. Can I?"
  answers: []
- ask: 'How many days are left in my 90-day plan?'
  answers: ['What is in my 90-day plan?']
- ask: 'Please, I must do presentation to board in English and I am very nervous. What lesson can help?'
  answers: ['Build a twenty-minute talk']
- ask: 'Has my coach replied to me?'
  answers: ['How do I book, move a session or write to my coach?']
- ask: "Is any of this actually working? Show me what's changed since I joined."
  answers: ['How have I been doing?', 'How are my goals going?']
- ask: 'need a vat invoice for last month'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'What was my weakest area in the last assessment?'
  answers: ['What is my brand score?', 'What do my assessments say?']
- ask: 'When is the next group coaching call?'
  answers: ['When is my next event?', 'What do I have coming up?']
- ask: "A client wants 20% off or they'll walk. Should I give it to them?"
  answers: ['Say the price and hold it']
- ask: "Have I done today's practice?"
  answers: ['How have I kept up my practice and streak?', 'What should I do today?']
- ask: 'Where did I get to in the delegation course?'
  answers: ['Where am I in my courses?']
- ask: "What would I get on Kokoro that I don't have now?"
  answers: ['What does Kokoro Mastery include and cost?', 'Which plan should I choose?']
- ask: 'Why is my recovery so low today?'
  answers: ['What is my recovery score?']
- ask: 'Can you move my session to Friday afternoon?'
  answers: ['How do I book, move a session or write to my coach?']
- ask: "I was on a flight to Sydney and lost a whole day and now my streak's gone, which is really irritating as I'd been so good. Can it be put back?"
  answers: ['How is my streak counted?', 'How do I get over a bad day?']
- ask: 'What should I post on LinkedIn this week?'
  answers: ['What should I post about?']
- ask: 'how many days left on my trail'
  answers: []
- ask: 'Which of my outcomes is furthest behind?'
  answers: ['Which goal is behind?']
- ask: 'Not a course please, just a short article on giving feedback.'
  answers: ['Rehearse the difficult conversation first', 'Say the hard thing early']
- ask: 'Who is my coach?'
  answers: ['How do I book, move a session or write to my coach?']
- ask: "My co-founder isn't pulling his weight and we're 50/50. How do I bring it up?"
  answers:
    [
      'Help me prepare for a hard conversation',
      'Say the hard thing early',
      'Rehearse the difficult conversation first',
    ]
- ask: 'Can I export my journal?'
  answers: ['Can I export or delete my data?']
- ask: 'What should I focus on this week?'
  answers: ['What should I do today?', 'What is in my 90-day plan?']
- ask: 'Am I in a mastermind?'
  answers: ['When is my next mastermind meeting?']
- ask: 'How do I get my personal brand score up?'
  answers: ['What is my brand score?']
- ask: 'How do I cancel?'
  answers: ['How do I cancel?']
- ask: 'What did we agree at my last session?'
  answers: ['What did my coach ask me to do?', 'Which sessions have I had with my coach?']
- ask: 'Should I take dividends or salary this year?'
  answers: []
- ask: 'whats my longest ever streak'
  answers: ['How have I kept up my practice and streak?']
- ask: 'I want to start using AI in my firm but have no idea where to begin.'
  answers:
    [
      'What to keep when AI can draft everything',
      'Does that AI tool really save you time?',
      'How to run a pilot that can fail',
      'An AI policy that fits on one page',
    ]
- ask: 'Anything overdue?'
  answers: ['What did my coach ask me to do?', 'Which goal is behind?']
- ask: 'I missed the group call. Is there a recording?'
  answers: []
- ask: 'Update my new clients outcome to 7'
  answers: ['How do I add a goal to track?']
- ask: 'Do I sleep better on the days I do my practice?'
  answers: []
- ask: "I've been away for three weeks and haven't touched any of it. Feel a bit guilty. Where do I pick up?"
  answers:
    [
      'How do I get over a bad day?',
      'What should I do today?',
      'Where am I in my courses?',
      'Where should I start?',
    ]
- ask: 'How much am I paying?'
  answers:
    [
      'Which plan am I on, and what do you know about me?',
      'How much does it cost?',
      'How do I pay, and where are my invoices?',
    ]
- ask: 'I have to make two people redundant on Thursday. How do I do it decently?'
  answers:
    [
      'Help me prepare for a hard conversation',
      'Say the hard thing early',
      'Rehearse the difficult conversation first',
    ]
- ask: 'Which assessments have I not taken?'
  answers: ['What do my assessments say?']
- ask: "Tell my coach I'll be ten minutes late"
  answers: ['How do I book, move a session or write to my coach?']
- ask: 'Is there anyone in the community who has expanded into Germany?'
  answers: []
- ask: 'How many one to ones do I have left this month?'
  answers: ['How many sessions do I have left this month?']
- ask: "What's the difference between an outcome and an action?"
  answers: []
- ask: 'turn off the reminders'
  answers: []
- ask: "I got promoted and now manage people who were my mates. It's awkward. Any advice?"
  answers: ['Help me prepare for a hard conversation', 'Say the hard thing early']
- ask: 'When did I join?'
  answers: []
- ask: 'What are the milestones in my plan?'
  answers: ['What is my next milestone?', 'What is in my 90-day plan?']
- ask: 'Would I save anything by switching to yearly?'
  answers: ['Is it cheaper to pay yearly?']
- ask: "Slept five hours and I've got a big negotiation at two. How should I play today?"
  answers:
    ['What should I do today?', 'What is my recovery score?', 'What can I do about stress and tiredness?']
- ask: 'Which courses have I finished?'
  answers: ['Where am I in my courses?']
- ask: 'Give me a journal prompt for tonight'
  answers: ['What should I write in my journal?']
- ask: "I don't think my coach is the right fit. Can I change without it being awkward?"
  answers: []
- ask: "My watch hasn't synced since Sunday"
  answers: []
- ask: 'How I can say no to my chairman without make him offended?'
  answers: ['Help me prepare for a hard conversation', 'Say the hard thing early']
- ask: 'Has my assessment score improved since the first time?'
  answers: ['What is my brand score?', 'What do my assessments say?']
- ask: 'Do you have anything on reading a balance sheet?'
  answers: []
- ask: 'What should I bring to my next coaching session?'
  answers: []
- ask: "I think I've been charged twice"
  answers: ['What if I was charged twice, or by mistake?']
- ask: 'How many days did I miss this month?'
  answers: ['How have I kept up my practice and streak?']
- ask: 'How do I tell long-standing clients my fees are going up?'
  answers: ['Raise your prices']
- ask: 'Can other members see my scores?'
  answers: []
- ask: 'mastermind date and zoom link pls'
  answers: ['When is my next mastermind meeting?']
- ask: 'Help me set a proper goal for working fewer hours.'
  answers: ['Help me think through a goal', 'How do I add a goal to track?']
- ask: 'When did I last write in my journal?'
  answers: ['What did I write in my journal?']
- ask: "I'm not behind on anything, am I?"
  answers: ['Which goal is behind?', 'How are my goals going?']
- ask: 'Do I get a certificate for the leadership course?'
  answers: []
- ask: "I've had an offer for the business. It's decent, not life-changing, and half of me wants to bite their hand off while the other half thinks I'd regret it within a year. How do I think this through?"
  answers: ['Help me make a decision', 'Decide at the right speed']
- ask: 'change my card'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'What was my average HRV last month?'
  answers: ['What were my HRV and resting heart rate?']
- ask: "I've done the action about the org chart, can you tick it off?"
  answers: []
- ask: 'What should I study next given my results?'
  answers: ['Where am I in my courses?']
- ask: "Why did my brand score drop? I haven't changed anything."
  answers: ['What is my brand score?']
- ask: 'Can I bring a colleague to group coaching?'
  answers: []
- ask: 'My diary is wall to wall meetings and I never get time to think.'
  answers: ['Find the work only you can do', 'How do I find the time?', 'Meetings that end in a decision']
- ask: 'If I downgrade do I lose my progress?'
  answers: ['Can I change my plan?']
- ask: "What's today's practice?"
  answers: ['What should I do today?', 'How have I kept up my practice and streak?']
- ask: 'Summarise my last month so I can send it to my sponsor in HR.'
  answers: ['How have I been doing?']
- ask: 'how do i open a talk without being boring'
  answers: ['Build a twenty-minute talk']
- ask: "I don't wear a watch. How do I log my sleep?"
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'When was my last one-to-one?'
  answers: ['Which sessions have I had with my coach?']
- ask: 'An employee has raised a grievance against me. Where do I stand legally?'
  answers: []
- ask: 'Remind me what goals I set'
  answers: ['How are my goals going?']
- ask: 'Can I book an extra session, and what would it cost?'
  answers:
    ['How many sessions do I have left this month?', 'How do I book, move a session or write to my coach?']
- ask: 'What keeps coming up in my journal?'
  answers: ['What did I write in my journal?']
- ask: 'My 90 day plan is no longer relevant, we lost our biggest client. Can I start again?'
  answers: ['What is in my 90-day plan?', 'Help me think through a goal']
- ask: 'Are you my coach or the AI?'
  answers: ['Are you a bot?', 'What can you help me with?']
- ask: 'Should I hire a COO or a really good PA first?'
  answers: ['Help me make a decision']
- ask: 'Did I check in yesterday?'
  answers: ['How were my mood, focus and other check-ins?']
- ask: "What isn't included in my membership?"
  answers: ['Which plan am I on, and what do you know about me?', 'Which plan should I choose?']
- ask: 'Anything on imposter syndrome?'
  answers: ['How do I deal with self-doubt?']
- ask: 'Writing for Mr Tanaka, who is travelling. Could his receipts go to our accounts department instead of to him?'
  answers: []
- ask: 'How do I compare with other members?'
  answers: []
- ask: 'When is the action about calling old clients due?'
  answers: ['What did my coach ask me to do?']
- ask: 'Nobody speaks up in my leadership meetings. They just nod.'
  answers: ['Meetings that end in a decision']
- ask: 'video wont play on lesson 3'
  answers: []
- ask: 'When should I retake the assessment?'
  answers: []
- ask: "I don't have time for all of it. What can I safely skip?"
  answers: ['How do I find the time?', 'What should I do today?']
- ask: 'Do unused sessions roll over?'
  answers: []
- ask: "What's value based pricing, in plain English?"
  answers: ['Find out what it is worth']
- ask: 'Hit my target today!! What now?'
  answers: ['Help me think through a goal', 'What should I do today?', 'How do I add a goal to track?']
- ask: 'Can I put my sessions in my Outlook calendar?'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Should I try melatonin? My sleep numbers are awful.'
  answers: []
- ask: 'What was the last thing my coach sent me?'
  answers: ['How do I book, move a session or write to my coach?', 'What did my coach ask me to do?']
- ask: "I don't want to sack him, I want him to improve. How do I have that conversation?"
  answers:
    [
      'Help me prepare for a hard conversation',
      'Say the hard thing early',
      'Rehearse the difficult conversation first',
    ]
- ask: 'If I leave, will you delete all my data?'
  answers: ['Can I export or delete my data?']
- ask: 'Does the check-in count towards my streak or only the practice?'
  answers: ['How is my streak counted?']
- ask: 'Anything new in the library since last week?'
  answers: []
- ask: 'How much more do I need each week to reach my target by the deadline?'
  answers: ['How are my goals going?', 'Which goal is behind?', 'How is “Monthly revenue” going?']
- ask: 'My team is scared AI will take their jobs. What do I say to them?'
  answers: ['What to keep when AI can draft everything', 'Help me prepare for a hard conversation']
- ask: 'Do I get anything for referring a friend?'
  answers: ['Is there an affiliate programme?']
- ask: 'wat week of the plan am i on'
  answers: ['What is in my 90-day plan?']
- ask: 'Has anyone replied to my post in the community?'
  answers: []
- ask: "The daily practice feels pointless to be honest. What's it supposed to do?"
  answers: []
- ask: "My father founded the company and won't let go, even though I've been MD for two years. Staff still go to him."
  answers: ['Help me prepare for a hard conversation', 'Say the hard thing early']
- ask: 'Which day of the week is my energy lowest?'
  answers: ['How has my energy been?']
- ask: 'I want upgrade to Spirit Path. It starts immediately or next month?'
  answers: ['Can I change my plan?']
- ask: "Don't give me anything new. Just tell me what I've started and not finished."
  answers: ['Where am I in my courses?', 'What should I do today?']
- ask: 'How do I get invited onto podcasts?'
  answers: ['Pitch hosts and editors']
- ask: 'Add to my journal: good board meeting, held my ground on the budget.'
  answers: []
- ask: 'How long does my coach normally take to answer messages?'
  answers: []
- ask: 'How many steps did I do yesterday?'
  answers: ['Which health figures do you not keep?']
- ask: 'Is my coach away over Christmas?'
  answers: []
- ask: "I don't want my coach to see my sleep data. Can I hide it?"
  answers: []
- ask: 'I lost my temper with my ops manager in front of everyone. How do I put it right?'
  answers: ['Help me prepare for a hard conversation']
- ask: 'morning, how am I doing'
  answers: ['How have I been doing?']
