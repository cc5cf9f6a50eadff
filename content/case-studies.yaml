# Publish only with the client's written agreement. "pillar" (heart, mind or spirit) sets the colour.
- client: Sample client, founder of a design studio
  category: Positioning
  pillar: heart
  title: From “we do everything” to a waiting list
  challenge: The studio took any brief, so every pitch was against five rivals and was settled on price.
  solution: She listed the ten projects she was proudest of and found that seven were for clinics. She rewrote the studio’s first sentence around them and declined other work for a quarter.
  results: [Pitches fell from nine a quarter to four, Three of the four were won, The average fee rose by a third]
  testimonial: Saying no was the whole strategy. I needed someone to ask me each week whether I had.
  sample: true
- client: Sample client, operations chief in logistics
  category: Executive presence
  pillar: mind
  title: Being heard in the first two minutes
  challenge: His board papers were thorough and his proposals kept being deferred, because the request came on the last page.
  solution: He practised stating each decision in five sentences, and rehearsed the three hardest questions with his coach before every meeting.
  results: [Papers cut from 22 pages to 4, Two deferred proposals approved, Asked to chair the investment committee]
  testimonial: I thought detail showed respect. They wanted to know what I would do.
  sample: true
- client: Sample client, partner in a law firm
  category: Content
  pillar: heart
  title: A column made from client questions
  challenge: She was well regarded by forty clients and unknown to everyone else, with no spare evening to write in.
  solution: Each day she noted one question that a client had asked. Each fortnight she answered the most common one in 700 words.
  results: [Twelve articles in six months, A regular column in a trade paper, Five enquiries that named an article]
  testimonial: I was already doing the thinking. I had just been giving it to one person at a time.
  sample: true
- client: Sample client, owner of an engineering consultancy
  category: Audience
  pillar: mind
  title: Thirty people instead of thirty thousand
  challenge: A year of daily posting had brought followers and no work.
  solution: He named the thirty people who had ever sent him a client, and did one useful thing for one of them each working day.
  results: [Referrals rose from three a quarter to seven, Posting cut to once a week, Two hours a week freed]
  testimonial: The audience I needed was already in my phone.
  sample: true
- client: Sample client, chief executive of a care provider
  category: Delegation
  pillar: spirit
  title: A fortnight away with the phone off
  challenge: Every decision above a few hundred pounds came to her, and she had not had a full week off in six years.
  solution: She logged each decision for a month, wrote down the rule behind the ones that recurred, and gave each rule an owner.
  results: [Weekly approvals fell from 60 to 11, A deputy appointed from within, Two weeks of leave with no calls]
  testimonial: They did some things differently from me. About half of those were better.
  sample: true
- client: Sample client, investor and former founder
  category: Legacy
  pillar: spirit
  title: Twenty years of know-how in six lessons
  challenge: After selling his company he was giving the same advice over coffee several times a week, and none of it was written down.
  solution: He turned the six conversations that he had most often into lessons, each with one exercise, and tried them on eight founders.
  results: [A six-lesson course, Two cohorts taught, A former student now teaches it]
  testimonial: It is the first thing I have built that works better when I am not in the room.
  sample: true
