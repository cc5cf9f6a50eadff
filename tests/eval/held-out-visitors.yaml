# Written by one model without sight of the code or the answers, and model-labelled by another. Do not tune to these.
- ask: 'how much is it'
  answers: ['How much does it cost?']
- ask: "Hi, a colleague mentioned you over lunch and I've had a look round the site but I'm still not sure what it actually is. An app? A course? A person?"
  answers: ['What is Irreplaceable Choice?']
- ask: 'Is there a free trial?'
  answers: ['How does the free trial work?', 'How do I sign up?']
- ask: 'whats the difference between heart mind and spirit path'
  answers: ['Which plan should I choose?']
- ask: 'Can I try it without putting my card in?'
  answers: ['How does the free trial work?', 'How do I sign up?']
- ask: "I run a 14 person design agency in Leeds and I'm working every weekend. Everything goes through me. Is this the sort of thing you help with?"
  answers: []
- ask: 'How do I book the strategy call'
  answers: ['Book a call']
- ask: "Do you have a cardiologist on the team? I saw the heart programme and I've just had a stent fitted"
  answers: []
- ask: 'can i cancel anytime'
  answers: ['How do I cancel?']
- ask: 'Is it cheaper if I pay for the year?'
  answers: ['Is it cheaper to pay yearly?']
- ask: 'What is Kokoro?'
  answers: ['What does Kokoro Mastery include and cost?']
- ask: 'Who are the coaches and what qualifications do they have?'
  answers: []
- ask: "I'm not religious at all. Is the spirit bit going to be a problem for me?"
  answers: []
- ask: 'Good morning, I am director of logistic company in Poland. It is possible to participate from outside of UK?'
  answers: []
- ask: 'do i get a real person or is it all AI'
  answers: ['Do I get a real coach?']
- ask: "How much time does it take each day? I've got two kids and a board to answer to"
  answers: ['How much time does it take each day?']
- ask: "Are you hiring coaches? I'm PCC with nine years' experience"
  answers: []
- ask: 'What happens when the trial ends, do you just start charging me'
  answers: ['What happens when my trial ends?']
- ask: 'Which plan has one to ones?'
  answers:
    ['How many private coaching sessions do I get?', 'Do I get a real coach?', 'Which plan should I choose?']
- ask: 'does it work with garmin'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Who can read what I write in the journal?'
  answers: ['Who can read my journal and practice responses?']
- ask: "I don't want a call, I just want to sign up. Where do I go?"
  answers: ['How do I sign up?']
- ask: 'refund policy?'
  answers: ['Can I get a refund?']
- ask: "Could my company pay for this? I'd need an invoice in the business name."
  answers: ['How do I pay, and where are my invoices?']
- ask: 'what is a mastermind group'
  answers: []
- ask: 'Can I book your founder as a keynote for our sales conference in Harrogate?'
  answers: []
- ask: "I've done exec coaching before, spent a fortune and nothing stuck. Why would this be any different?"
  answers: []
- ask: 'how long is the trail'
  answers: ['How does the free trial work?', 'How do I sign up?']
- ask: 'Is there an iPhone app'
  answers: ['Is there an app for iPhone or Android?']
- ask: 'Do prices include VAT?'
  answers: ['How much does it cost?']
- ask: 'Just been promoted to COO and honestly feel a bit out of my depth. Which path would you suggest?'
  answers: ['Which plan should I choose?', 'What does Mind Path include and cost?']
- ask: "What's not included in the cheapest plan?"
  answers: ['Which plan should I choose?']
- ask: 'Is there free parking at your office'
  answers: []
- ask: 'can i speak to a human please'
  answers: ['Talk to a person', 'How do I reach a person?']
- ask: "What does the AI coach actually do that ChatGPT can't?"
  answers: ['What does the AI coach do?']
- ask: 'If I start on Heart can I move up later?'
  answers: ['Can I change my plan?']
- ask: 'Any testimonials or case studies I could read?'
  answers: []
- ask: 'how dose the 90 day plan work'
  answers: ['What does the AI coach do?']
- ask: "We have eight senior managers I'd like to put through something like this. Do you do team rates?"
  answers: []
- ask: 'Do your courses count towards my ICAEW CPD hours?'
  answers: []
- ask: "I don't own a smartwatch, can I still use the sleep part?"
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'What happens on the strategy call? Is it just a sales pitch'
  answers: ['What is the strategy session?']
- ask: 'who founded this'
  answers: []
- ask: "When are the group sessions held? I'm in meetings most of the day"
  answers: []
- ask: 'What courses do you have'
  answers: []
- ask: "I have to present to 300 people in the spring and I'm dreading it. Do you cover public speaking?"
  answers:
    [
      'Can you help me write a book, start a podcast or get on stage?',
      'What does Mind Path include and cost?',
    ]
- ask: 'do you do coach hire for 40 people to a wedding'
  answers: []
- ask: 'How do I get invited to Kokoro?'
  answers: []
- ask: 'Is this therapy?'
  answers: ['Do you guarantee results?']
- ask: 'can i pay with paypal or amex'
  answers: ['How do I pay, and where are my invoices?']
- ask: "I'm not an executive or a founder, I'm a deputy head at a secondary school. Is it still for me?"
  answers: ['Who is it suitable for?']
- ask: 'How soon do people see results?'
  answers: []
- ask: 'Where is my data stored and are you GDPR compliant?'
  answers: ['Where is my data stored?']
- ask: 'Do you have a template for a 90 day probation review for a new employee?'
  answers: []
- ask: 'Hello, what is mean "heart, mind and spirit"? Sorry my english'
  answers: []
- ask: 'any discount codes'
  answers: []
- ask: 'Can I choose my own coach?'
  answers: []
- ask: 'Are sessions on Zoom or in person?'
  answers: []
- ask: 'What kind of people are in the community? Mostly startups or corporate?'
  answers: []
- ask: 'Can I get the coaching without joining any groups? Really not my thing'
  answers: []
- ask: 'Could I pay for it with my Bupa cover?'
  answers: []
- ask: 'tell me about the assessments'
  answers: []
- ask: "I'm a freelance consultant and I know I undercharge, have done for years. Is there anything on that?"
  answers: ['What does Mind Path include and cost?']
- ask: 'forgot my password cant get in'
  answers: ['I have forgotten my password. What do I do?']
- ask: 'How much is Mind Path per month'
  answers: ['What does Mind Path include and cost?', 'How much does it cost?']
- ask: 'What do I get access to during the trial?'
  answers: ['How does the free trial work?']
- ask: 'Is the Kokoro plan anything to do with the sushi chain?'
  answers: []
- ask: 'Can I message my coach between sessions?'
  answers: ['Can I message my coach between sessions?']
- ask: 'Who is this not suitable for?'
  answers: ['Who is it suitable for?']
- ask: "what's the daily practice, is it meditation"
  answers: []
- ask: "I'd like to buy a year for my husband's 50th. Do you do gift vouchers that come in the post?"
  answers: []
- ask: "Seems a lot of money. How do I know it's worth it?"
  answers: ['Do you guarantee results?']
- ask: 'Is there a minimum contract'
  answers: ['How do I cancel?']
- ask: 'How is the personal brand score worked out?'
  answers: []
- ask: 'Can you trademark my brand name for me?'
  answers: []
- ask: "I want to be sure my employer won't see anything I say if they're the ones paying"
  answers: ['Who can read my journal and practice responses?']
- ask: 'Could I pause for a couple of months if work goes mad'
  answers: []
- ask: 'sold my business last year and been drifting ever since tbh. got the money but no idea what im for now. would this help'
  answers: []
- ask: 'Do you record the group calls in case I miss one?'
  answers: []
- ask: 'Will you introduce me to investors? Raising a seed round'
  answers: []
- ask: 'How many sessions with a coach do I get a month?'
  answers: ['How many private coaching sessions do I get?']
- ask: 'whats your email or phone number'
  answers: ['How do I reach a person?']
- ask: "If I don't use my session one month do I lose it?"
  answers: []
- ask: 'Is what I type to the AI used to train it?'
  answers: []
- ask: 'Do you have a coach who uses British Sign Language?'
  answers: []
- ask: "How do you measure whether I'm making progress?"
  answers: ['What is Irreplaceable Choice?']
- ask: 'I already have a coach I like. Would this add anything?'
  answers: []
- ask: 'Can I license your platform and put my own logo on it for my clients'
  answers: []
- ask: 'ok how do i get started'
  answers: ['How do I sign up?']
- ask: "I've never had coaching and wouldn't know what to talk about. Does that matter?"
  answers: []
- ask: 'I am 52 and all my staff is using the AI, I feel behind. You have lessons for beginner?'
  answers: []
- ask: 'Which watch should I buy, Apple or Fitbit?'
  answers: []
- ask: 'What do I get with Spirit Path?'
  answers: ['What does Spirit Path include and cost?', 'Which plan should I choose?']
- ask: 'If I leave can I take my journal and data with me'
  answers: ['Can I export or delete my data?']
- ask: "I'm doing an MSc dissertation on executive coaching, could I survey your members?"
  answers: []
- ask: 'Can I just buy a single course without a subscription?'
  answers: []
- ask: 'Tired all the time, sleeping badly and snapping at my team. Do you look at the health side or only business?'
  answers: []
- ask: 'Do you publish a carbon reduction plan? Our procurement form asks for one'
  answers: []
- ask: 'Why is it called Irreplaceable Choice'
  answers: []
- ask: 'Can I do jury service and still keep running my company? The trial is meant to last six weeks'
  answers: []
