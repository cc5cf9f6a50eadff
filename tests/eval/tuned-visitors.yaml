# Written by one model without sight of the code or the answers, and model-labelled by another.
- ask: 'How much is it?'
  answers: ['How much does it cost?']
- ask: 'I run a 40-person engineering firm in Sheffield and every decision still ends up on my desk. Is that the sort of thing you help with?'
  answers: ['Who is it suitable for?', 'What is Irreplaceable Choice?']
- ask: 'do i need to put a card in for the trial'
  answers: ['How does the free trial work?', 'How do I sign up?']
- ask: "What's the difference between Heart Path and Mind Path?"
  answers:
    [
      'Which plan should I choose?',
      'What does Heart Path include and cost?',
      'What does Mind Path include and cost?',
    ]
- ask: "I'm EA to our chief executive. Can I book the strategy call on her behalf?"
  answers: ['Book a call', 'What is the strategy session?']
- ask: 'Does it work with Garmin?'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Honestly this looks like every other coaching site. Why should I pick you?'
  answers: ['What is Irreplaceable Choice?']
- ask: 'what does kokoro mean'
  answers: []
- ask: 'Please, my English is not perfect. The coaching is possible in Spanish?'
  answers: []
- ask: 'Who can read what I put in the journal?'
  answers: ['Who can read my journal and practice responses?']
- ask: "I don't want an AI coach, I want a person. Is that possible?"
  answers: ['Do I get a real coach?', 'What does the AI coach do?']
- ask: 'Are your prices inclusive of VAT?'
  answers: ['How much does it cost?']
- ask: 'how long is the free trail'
  answers: ['How does the free trial work?']
- ask: 'What actually happens in a mastermind?'
  answers: []
- ask: 'Do you offer a qualification so I can become a coach myself?'
  answers: []
- ask: 'I have about ten minutes a day, on the train. Realistically is that enough?'
  answers: ['How much time does it take each day?']
- ask: 'cancel anytime?'
  answers: ['How do I cancel?']
- ask: 'Who is behind this company and what have they done before?'
  answers: []
- ask: "We have twelve senior managers we'd like to put through something. Do you do team pricing?"
  answers: []
- ask: 'Is Spirit Path religious?'
  answers: []
- ask: 'How is the personal brand score worked out?'
  answers: []
- ask: "I'm not an executive or a founder, just a team leader in a call centre. Would I be out of place?"
  answers: ['Who is it suitable for?']
- ask: 'Is it cheaper if I pay for the year?'
  answers: ['Is it cheaper to pay yearly?']
- ask: 'Is there an iPhone app or is it just a website'
  answers: ['Is there an app for iPhone or Android?']
- ask: 'Is the strategy call just a sales pitch with a nicer name?'
  answers: ['What is the strategy session?']
- ask: "I've got to give a keynote in six weeks and I go to pieces in front of more than about ten people. Anything for that?"
  answers: ['Can you help me write a book, start a podcast or get on stage?']
- ask: 'Can I pay by invoice? Our finance team needs a PO number on it.'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'whats the 90 day plan'
  answers: ['What does the AI coach do?']
- ask: 'I am in Singapore. What time are the group sessions for me?'
  answers: []
- ask: "Which plans don't include one-to-ones?"
  answers: ['Do I get a real coach?', 'How many private coaching sessions do I get?']
- ask: 'Do you have any case studies from people in professional services?'
  answers: []
- ask: 'Why would I pay for your AI when I already have ChatGPT?'
  answers: ['What does the AI coach do?']
- ask: "Can I get my money back if I don't like it?"
  answers: ['Can I get a refund?']
- ask: 'Do you run retreats?'
  answers: []
- ask: 'list of courses pls'
  answers: []
- ask: "Sold my business last spring, thought I'd be thrilled, and instead I'm rattling round the house rearranging the garage and annoying my wife. Not sure I even have a goal any more. Is there any point joining without one?"
  answers: ['Who is it suitable for?']
- ask: 'Are the coaches ICF accredited?'
  answers: []
- ask: 'What happens when the trial ends?'
  answers: ['What happens when my trial ends?']
- ask: "I haven't got a smartwatch. Does that matter?"
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Can I talk to a real person please'
  answers: ['Talk to a person', 'How do I reach a person?']
- ask: 'Is there a discount for charities?'
  answers: []
- ask: 'How big are the coaching groups?'
  answers: []
- ask: "If my employer pays, do they get to see what I've been discussing?"
  answers: ['Who can read my journal and practice responses?']
- ask: 'Can I start on the cheapest one and move up later?'
  answers: ['Can I change my plan?']
- ask: 'wat is daily practise exactly'
  answers: ['How much time does it take each day?', 'What is Irreplaceable Choice?']
- ask: 'Are you hiring coaches at the moment?'
  answers: []
- ask: 'How quickly do people tend to see a difference?'
  answers: ['Do you guarantee results?']
- ask: 'Tell me everything that comes with Kokoro.'
  answers: ['What does Kokoro Mastery include and cost?']
- ask: "I'm a freelance consultant and I know I undercharge. Can you help me put my rates up?"
  answers: ['Who is it suitable for?', 'What does Mind Path include and cost?']
- ask: 'Where is member data stored? UK, EU or US?'
  answers: ['Where is my data stored?']
- ask: 'Can I choose my coach?'
  answers: []
- ask: "I don't want a call. Can I just sign up?"
  answers: ['How do I sign up?']
- ask: 'Do you take Amex'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'How does this compare with Vistage or EO?'
  answers: []
- ask: 'What sort of people are in the community?'
  answers: ['Is there a community?', 'Who is it suitable for?']
- ask: "Can I buy it as a present for my husband? He's just been made MD."
  answers: []
- ask: "Are sessions recorded if I can't make it live?"
  answers: []
- ask: 'Is this therapy?'
  answers: ['Do you guarantee results?']
- ask: 'mind path price monthly'
  answers: ['What does Mind Path include and cost?', 'How much does it cost?']
- ask: 'Will you write my LinkedIn posts for me?'
  answers: ['Can you help me write a book, start a podcast or get on stage?']
- ask: 'Why does a business coaching programme want to know how I sleep?'
  answers: []
- ask: 'Good afternoon. Mr Adeyemi has asked me to obtain a brochure he can read on a flight. Do you have a PDF?'
  answers: ['Which free resources can I download?']
- ask: 'Is there a minimum term?'
  answers: ['How do I cancel?']
- ask: "I've had two coaches before and both just asked me how I felt about things. Do yours actually give advice?"
  answers: []
- ask: 'Am I talking to a bot?'
  answers: ['Are you a bot?']
- ask: 'Do the courses count towards CPD hours?'
  answers: []
- ask: "What isn't included in the free trial?"
  answers: ['How does the free trial work?']
- ask: 'My startup has no revenue yet. Too early?'
  answers: ['Who is it suitable for?']
- ask: 'How often would I see my coach, and for how long?'
  answers: ['How many private coaching sessions do I get?']
- ask: 'can i pay in euro'
  answers: ['How much does it cost?']
- ask: 'What do the self-assessments measure?'
  answers: []
- ask: "I forgot my password and can't get in"
  answers: ['I have forgotten my password. What do I do?']
- ask: 'Do you guarantee results?'
  answers: ['Do you guarantee results?']
- ask: 'Could my business partner and I share one membership?'
  answers: []
- ask: "I'm worried AI is going to make my job redundant in five years. Is that what the 'irreplaceable' bit is about?"
  answers: []
- ask: 'How long is the strategy call?'
  answers: ['What is the strategy session?']
- ask: "Do the videos have subtitles? I'm partially deaf."
  answers: []
- ask: 'Seems very expensive for some videos and an app tbh'
  answers: ['How much does it cost?', 'What is Irreplaceable Choice?']
- ask: 'Can I message the coach between sessions?'
  answers: ['Can I message my coach between sessions?']
- ask: 'Do you have an office I can visit?'
  answers: []
- ask: "I don't need leadership stuff, only the speaking course. Can I buy that by itself?"
  answers: []
- ask: 'Is what I type used to train the AI?'
  answers: ['Who can read my journal and practice responses?', 'What does the AI coach do?']
- ask: 'Which plan would you suggest for a first-time CEO?'
  answers: ['Which plan should I choose?']
- ask: 'any promo codes'
  answers: []
- ask: "Can I pause for a few months? I'm due to go on maternity leave in the spring."
  answers: []
- ask: 'What does a typical week look like for a member?'
  answers: ['What is Irreplaceable Choice?', 'How much time does it take each day?']
- ask: 'Can you introduce me to investors?'
  answers: []
- ask: 'I am director of family company in Poland, 120 peoples. Is only for British or also foreigner can join?'
  answers: ['Who is it suitable for?']
- ask: 'Does the annual plan renew automatically?'
  answers: []
- ask: "What if I don't get on with the coach?"
  answers: []
- ask: 'Explain what this is in two sentences.'
  answers: ['What is Irreplaceable Choice?']
- ask: 'Would your founder speak at our conference in November?'
  answers: []
- ask: 'I hate streaks and gamification. Can I use it without all that?'
  answers: []
- ask: 'Can I put it through my limited company as an expense?'
  answers: ['How do I pay, and where are my invoices?']
- ask: 'diffrence between group coaching and mastermind?'
  answers: []
- ask: 'Is there anything specifically for women in leadership?'
  answers: []
- ask: 'How do I start the trial?'
  answers: ['How do I sign up?', 'How does the free trial work?']
- ask: 'What if one of my competitors is in the same group?'
  answers: []
- ask: 'Is there any research behind the method or is it all a bit woo?'
  answers: []
- ask: 'Does it sync with Oura or Whoop'
  answers: ['Which fitness trackers and calendars does it work with?']
- ask: 'Can I split the yearly fee into instalments?'
  answers: []
- ask: "I work 70 hours a week, I'm shattered and I hardly see the kids. I don't want to grow the business, I want my life back. Is this for me?"
  answers: ['Who is it suitable for?']
- ask: 'What can the AI coach actually do?'
  answers: ['What does the AI coach do?']
- ask: 'Have you got a phone number?'
  answers: ['How do I reach a person?']
- ask: 'Do I get a certificate at the end?'
  answers: []
- ask: "So I won't be charged if I forget to cancel the trial?"
  answers: ['What happens when my trial ends?']
- ask: 'Do you have an affiliate or referral scheme?'
  answers: ['Is there an affiliate programme?']
- ask: "I've just been made redundant from a director role. Do you help with CVs and interviews?"
  answers: []
- ask: 'Are one-to-ones on Zoom or face to face?'
  answers: []
- ask: 'heart path - whats in it'
  answers: ['What does Heart Path include and cost?']
- ask: 'Our procurement team requires ISO 27001 or Cyber Essentials and a signed DPA. Can you provide these?'
  answers: []
- ask: 'Can I take the assessment before I join?'
  answers: ['Which free resources can I download?']
- ask: 'How many members do you have?'
  answers: []
- ask: 'I have ADHD and abandon every app after a fortnight. What would keep me going with this one?'
  answers: []
- ask: 'Can I join any time or do you have intake dates?'
  answers: ['How do I sign up?']
- ask: "I don't use social media and don't intend to. Is the personal brand part compulsory?"
  answers: []
- ask: 'What happens to my notes and data if I leave?'
  answers: ['Can I export or delete my data?']
- ask: 'Is there a free version that stays free?'
  answers: ['How much does it cost?', 'Which free resources can I download?', 'How does the free trial work?']
- ask: 'Booked a call for Thursday but no confirmation email has come through'
  answers: []
- ask: "Do you teach how to use AI in a business? I'm 61 and not technical at all."
  answers: []
- ask: 'Can I speak to a current member before committing?'
  answers: []
- ask: 'Are there evening or weekend slots?'
  answers: []
- ask: 'Who is this NOT for?'
  answers: ['Who is it suitable for?']
- ask: 'Could I just have a single session with a coach, no membership?'
  answers: []
- ask: 'How you measure the progress? I like numbers, not feelings.'
  answers: []
- ask: 'Is the price going to go up after the first year?'
  answers: []
- ask: 'Do you sell the watch as well?'
  answers: []
- ask: "I need to convince my CFO. What's the return on investment?"
  answers: ['Do you guarantee results?']
- ask: 'Do I have to do the paths in order, Heart then Mind then Spirit?'
  answers: ['Which plan should I choose?', 'Can I change my plan?']
- ask: 'Can I promote my services to other members?'
  answers: []
- ask: "thanks, that's helpful. I'll have a think"
  answers: []
- ask: 'Does anyone on your team have experience with NHS leaders?'
  answers: []
- ask: 'What should I prepare for the strategy call?'
  answers: ['What is the strategy session?']
- ask: 'Can I download lessons to listen to offline?'
  answers: []
- ask: 'Budget is about £100 a month. What can I get?'
  answers: ['How much does it cost?', 'What does Heart Path include and cost?', 'Which plan should I choose?']
- ask: 'My co-founder and I are barely speaking. Do you do mediation?'
  answers: []
- ask: "Is the community a Facebook group? Because I'm not on Facebook."
  answers: ['Is there a community?']
- ask: 'If I cancel a yearly plan after four months do I get the rest back?'
  answers: ['Can I get a refund?', 'How do I cancel?']
- ask: 'is there a book or podcast i can try first'
  answers: ['Which free resources can I download?']
- ask: "My boss won't log in to anything himself. Could I have my own access to manage his sessions?"
  answers: []
- ask: 'How much meditation is involved?'
  answers: []
- ask: 'Is Kokoro invitation only or can anyone buy it?'
  answers: ['What does Kokoro Mastery include and cost?']
- ask: "We're an SEO agency and would love to help with your rankings. Who's the best person to contact?"
  answers: []
- ask: "I already have an executive coach I'm happy with. Would this add anything?"
  answers: []
- ask: 'Any joining fee or extras I should know about?'
  answers: ['How much does it cost?']
- ask: 'Can you cure my insomnia?'
  answers: []
- ask: 'Who takes the free call, a coach or a salesperson?'
  answers: ['What is the strategy session?']
- ask: 'Got promoted to the board and I feel like a fraud in every meeting. Do you cover confidence?'
  answers: []
- ask: 'Can i do the trial again, i signed up last year and never used it'
  answers: ['How does the free trial work?']
- ask: "Will the coach sign an NDA? We're in the middle of an acquisition."
  answers: []
- ask: "I'm quite introverted and would rather not join any groups. Is it still worth it?"
  answers: []
- ask: 'Do you come in and run workshops on site?'
  answers: []
- ask: "What's your most popular plan?"
  answers: ['Which plan should I choose?']
- ask: 'How do I stop getting your emails?'
  answers: ['How do I stop marketing email?']
- ask: 'Do I keep the courses after I stop paying?'
  answers: ['What happens when my trial ends?', 'How do I cancel?']
- ask: "I'm 23 and doing an MBA, is there a student rate"
  answers: []
- ask: 'What happens if I have to move a session at short notice? My diary is chaos.'
  answers: []
- ask: 'Is this an MLM'
  answers: []
- ask: "I'm not asking about the price, I'm asking how many hours a month it takes."
  answers: ['How much time does it take each day?']
- ask: 'Can I see a demo of the inside of the app?'
  answers: ['How does the free trial work?']
- ask: 'Do you do 360 feedback or Myers-Briggs?'
  answers: []
- ask: 'How much is Spirit Path for a year, and does that include the mastermind?'
  answers: ['What does Spirit Path include and cost?', 'Is it cheaper to pay yearly?']
- ask: 'Where are your terms and conditions?'
  answers: []
- ask: 'I own three dental practices. Will your people understand my sector or is it all tech founders?'
  answers: ['Who is it suitable for?']
- ask: 'Can I drop down a plan if money gets tight?'
  answers: ['Can I change my plan?']
- ask: "Do members ever meet up in person? I'm near Edinburgh."
  answers: []
- ask: 'Does a human check the advice the AI gives?'
  answers: []
- ask: "what's your company number"
  answers: []
- ask: "I'm a coach. Could I license your platform for my own clients?"
  answers: []
- ask: "Sorry for question, what is meaning of 'outcomes' on your page? Same like KPI?"
  answers: []
- ask: 'Can I use a different name so nobody in the community knows who I am?'
  answers: ['Is there a community?']
- ask: 'Payment page keeps declining my card'
  answers:
    [
      'What happens if a payment fails?',
      'How do I pay, and where are my invoices?',
      'How do I reach a person?',
    ]
- ask: 'Will this help me land a non-exec role?'
  answers: []
- ask: 'Does the trial include a session with a human coach?'
  answers: ['How does the free trial work?']
- ask: 'How often do you add new material?'
  answers: []
- ask: "Can you give me one tip on delegating so I can see if you're any good?"
  answers: []
- ask: "I don't live in the UK and can't attend anything live. What would I be left with?"
  answers: []
- ask: 'Is there a lifetime membership?'
  answers: []
- ask: "OK I'm in. How soon can I have my first session?"
  answers: ['How do I sign up?', 'Book a call']
