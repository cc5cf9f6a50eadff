# How a language model should sound when it answers for you. The built-in coach uses the advice further down.
voice: >-
  You coach for {brand}. Be warm, direct and brief, in {spelling} English. Start from the person’s own records,
  and say one true thing plainly. No hype and no flattery.

# How it should coach. The debrief of a rehearsal follows this too.
method: >-
  Work through heart, mind and spirit. Heart: what do they feel, and who is affected? Mind: what are the facts, and what
  are the options? Spirit: what matters most, and who do they want to be in this? Begin with the one that they have left
  out. Prefer their own ideas to yours, and finish with one step that is small enough for this week. In a hard
  conversation, look for the point made early, facts in place of judgements, a real question, and an agreed next step.

# Calls to a language model in one day (UTC). Past a limit, the built-in coach answers.
dailyLimits:
  eachMember: 40
  eachVisitor: 10
  allMembers: 2000
  allVisitors: 300

# Tokens sent and received in one month (UTC), and how much of that visitors may use. This caps what the model costs.
monthlyLimit:
  tokens: 10000000
  visitorPercent: 20

members:
  greeting: I answer from your own records and from our courses and articles, and I link to what I used.
  starters:
    - What should I do today?
    - Which goal is behind?
    - How did I sleep this week? {if recovery}
    - What should I post about?

visitors:
  greeting: Ask me about leading, working with AI or becoming known for your work. I answer from the articles of {brand}.
  starters:
    - How do I run better meetings?
    - How do I write with AI and sound like myself?

# Shown word for word, whichever engine runs, and followed by the numbers for the person's country.
care:
  crisis: >-
    I am sorry that things are this hard. I am software, and you deserve a person right now. If you can, tell someone
    near you how you feel.
  unsure: >-
    Before anything else, I would like to check. Are you thinking of harming yourself, or are you in danger? If I have
    misread you, say no and we will carry on.
  medical: That is a question for a doctor or pharmacist, and I cannot give medical advice.
  # For anyone whose country is not listed below.
  directory: https://findahelpline.com
  # By two-letter country code. Keep the quotes round numbers, and check those of your members' countries.
  helplines:
    GB: { emergency: '999', name: Samaritans, number: '116 123', also: text SHOUT to 85258, medical: NHS 111 }
    IE: { emergency: '112', name: Samaritans, number: '116 123' }
    US: { emergency: '911', name: the Suicide & Crisis Lifeline, number: '988', also: text 988 }
    CA: { emergency: '911', name: the Suicide Crisis Helpline, number: '988', also: text 988 }
    AU: { emergency: '000', name: Lifeline, number: '13 11 14' }
    NZ: { emergency: '111', name: Need to Talk, number: '1737', also: text 1737 }
    DE: { emergency: '112', name: TelefonSeelsorge, number: '0800 111 0 111' }
    FR: { emergency: '112', name: the national prevention line, number: '3114' }
    ES: { emergency: '112', name: the national prevention line, number: '024' }
    IN: { emergency: '112', name: Tele-MANAS, number: '14416' }
    SG: { emergency: '995', name: Samaritans of Singapore, number: '1767' }

# What a 90-day plan is made from, for each goal. `stretch` is added after a week that went well.
goals:
  income:
    planType: Earn what the work is worth
    daily: Move one offer, proposal or fee conversation forward
    weekly: Ask one client what your work was worth to them, in their own figures
    wealth: Compare the hours that you sold this week with the fees that they brought
    stretch: Quote your new price to one buyer
    post: What a problem in your field really costs, worked through with round figures
    months:
      - { objective: Work out your lowest acceptable day rate, metric: A written floor and the clients below it }
      - { objective: Turn your time into three fixed-price offers, metric: Three proposals sent at the new prices }
      - { objective: Give existing clients notice of your new fees, metric: Average fee against the first month }
  speaking:
    planType: From expert to speaker
    daily: Work on your talk, or on one pitch to a host
    weekly: Send two pitches to organisers or hosts whose audience you know
    wealth: Follow up everyone who spoke to you after an appearance
    stretch: Give five minutes of your talk to a live audience
    post: The claim that your talk would make, and the best argument against it
    months:
      - { objective: Settle on one idea that a sensible person could dispute, metric: A title and a five-sentence outline }
      - { objective: Build and rehearse a twenty-minute talk, metric: Eight pitches sent and one recorded run }
      - { objective: Give your talk to a real audience, metric: Conversations that came of it }
  authority:
    planType: Become the name in your field
    daily: Draft one paragraph that answers a question you were asked
    weekly: Publish one piece on your one subject
    wealth: Note which enquiries mentioned something that you published
    stretch: Offer one piece to a publication that your buyers read
    post: A piece of standard advice in your field that you have stopped giving, and why
    months:
      - { objective: Choose one subject and one channel, metric: Four pieces published }
      - { objective: Write up three results that a sceptic could check, metric: Three stories cleared for use }
      - { objective: Appear in front of somebody else’s audience, metric: Replies from people you did not know }
  clients:
    planType: Fewer and better clients
    daily: Write to one person who is, or knows, your ideal client
    weekly: Hold two conversations with the kind of client that you want more of
    wealth: Rank this week’s work by fee and by how much you would like more of it
    stretch: Decline or refer one enquiry that does not fit
    post: The moment at which your best clients realise that they need help
    months:
      - { objective: Describe your best client and the moment they need you, metric: Five past clients interviewed }
      - { objective: Ask for introductions by that description, metric: Six introductions requested }
      - { objective: Replace your worst-fitting piece of work, metric: Share of enquiries that fit }
  business:
    planType: From idea to first customer
    daily: Do the one thing that brings a paying customer nearer
    weekly: Interview two possible customers without pitching
    wealth: Update how many months your savings would cover
    stretch: Ask one person to pay a deposit
    post: What you heard from possible customers that changed your idea
    months:
      - { objective: Find a problem that people already pay to solve, metric: Eight interviews written up }
      - { objective: Offer a small version at a fixed price, metric: Five offers made }
      - { objective: Deliver your first offer and decide whether to go on, metric: Paying customers and hours spent on each }
  career:
    planType: Ready for the next role
    daily: Give your best half hour to work that belongs to the next role
    weekly: Have one conversation with someone who has a say in your next move
    wealth: Add one result, with its figure, to your case for a rise
    stretch: Hand over one duty that keeps you in your present role
    post: A decision that you made at work, and what you weighed in making it
    months:
      - { objective: Learn what the next role is judged on, metric: Three people asked and the gaps listed }
      - { objective: Lead one piece of work at that level, metric: One result that a sponsor has seen }
      - { objective: Ask for the next role, metric: A date or a written list of conditions }
  book:
    planType: A book under way
    daily: Write 250 words without editing
    weekly: Finish one section and send it to one reader
    wealth: List one way in which this week’s section could bring you work
    stretch: Publish one section as an article
    post: One story from the chapter that you are writing, with a question for readers
    months:
      - { objective: Fix the reader and the argument, metric: A contents page and an opening scene }
      - { objective: Draft two chapters, metric: Words written each week }
      - { objective: Turn two chapters into a book proposal, metric: Notes from three readers }
  podcast:
    planType: A podcast that lasts
    daily: Prepare, record or edit one part of an episode
    weekly: Invite two guests and record one conversation
    wealth: Note one guest or listener who could become a client
    stretch: Appear on somebody else’s show
    post: The question that you most want to put to a guest, and your own answer
    months:
      - { objective: Choose one listener and one format, metric: A trial episode heard by five people }
      - { objective: Record ahead and launch, metric: Four episodes finished }
      - { objective: Keep a podcast schedule that you can sustain, metric: Episodes out on time and replies from listeners }

# What the coach says about each challenge that a member can name at onboarding.
challenges:
  start:
    advice: Not knowing where to start usually means that you lack evidence, and other people hold it.
    step: Ask three people what they would recommend you for
  time:
    advice: Time for this is never left over, so it has to be taken first and kept small.
    step: Book two half hours before anything else, and drop one meeting to pay for them
  value:
    advice: What is rare in you feels ordinary from the inside, because you find it easy.
    step: List three things that people thanked you for, and underline what they share
  judgement:
    advice: The fear is of a crowd, so write for one person who needs the answer.
    step: Send one draft to a friendly reader, then publish it within a day
  consistency:
    advice: A rhythm fails when it is sized for a good week. Size it for a bad one.
    step: Turn one answer from your sent mail into a post, on the same weekday as last time
  engagement:
    advice: People answer those who answered them first. Count conversations, and ignore applause.
    step: Leave five useful replies before you post, and end your post with a real question
  strategy:
    advice: A strategy is one audience, one problem and one channel, and a no to the rest.
    step: Write those three on one line, and stop one thing that does not serve them
  imposter:
    advice: Feeling unqualified says little about your work. Claim only what you have done, and you cannot be found out.
    step: Write down one result that you caused, with who could confirm it

# What people say when they need a lesson, article or guide, by its file's name without the number. A question that
# holds every word of a phrase goes there first. Anything that is not listed is still found by its own words.
subjects:
  what-people-say: reputation, others see, perceived, what am I known for, how do people see me, ask colleagues for feedback on me
  choose-who-you-are-for: niche, specialise, narrow down, how do I pick a niche, who should I target, I serve too many kinds of client
  say-it-in-a-sentence: positioning, introduce myself, explain work, describe work, write a positioning statement, how do I explain what I do, improve my elevator pitch
  build-your-proof: proof, references, track record, how do I get testimonials, write a case study, show that I am credible
  a-weekly-rhythm: often post, frequently post, channel, posting schedule, publishing rhythm, how often should I post, which platform should I be on
  the-work-only-you-can-do: bottleneck, overworked, too many hours, workload, in the weeds, firefighting, everything ends up on my desk, audit my calendar, I have no time to think, I spend all day on operations and none on strategy
  hand-over-the-outcome: delegate, trust team, how do I stop micromanaging, I end up doing the work myself, my team does not take ownership, how do I delegate
  decide-at-the-right-speed: decide, overthink, dither, how do I make decisions faster, I second-guess myself, a framework for decisions
  say-the-hard-thing: feedback, difficult conversation, conflict, criticise, poor performer, bad news, difficult team, how do I fire someone, an argument with my co-founder or a colleague, how do I give critical feedback, an employee is underperforming, I am avoiding a conversation
  a-team-that-runs-without-you: lead team, manage team, deputy, team depends, team priorities, leadership, my team cannot work without me, develop a second in command, how do I step back from the business
  know-your-floor: price, day rate, minimum price, hourly, undercharge, how much should I charge, am I charging enough, how do I price my services
  find-what-it-is-worth: value pricing, worth client, return on investment, charge for value instead of hours, find out the budget of a client
  shape-three-offers: package services, fixed price, proposal, retainer, scope creep, how do I structure my offers, a client keeps asking for extra work, stop billing by the hour
  say-the-price: discount, price objection, cheaper, lower price, a client says that I am too expensive, a prospect wants a discount, I get nervous when I quote my fee
  raise-your-prices: raise, raise price, price rise, how do I tell existing clients that my fees are going up, should I charge more, raise my rates without losing clients
  one-idea-worth-a-stage: talk idea, talk topic, talk subject, thought leader, what should I speak about, an idea for a keynote
  build-the-talk: talk, slides, nerves talk, rehearse talk, how do I structure a presentation, I am nervous about a speech, prepare for a keynote
  pitch-hosts-and-editors: pitch, podcasts, guest, media coverage, host, speaking gigs, booked speak, publicity, how do I get invited on podcasts, get featured in the press, approach a journalist
  give-a-good-interview: interview, podcast interview, radio, TV, I am going on a podcast, prepare for a media interview
  after-the-applause: after talk leads, follow event, talk clients, how do I follow up after a conference, get clients from speaking
  meetings-that-end-in-a-decision: meeting, agenda, how do I run better meetings, our meetings drag on and nothing gets agreed, too many meetings, nobody speaks up in meetings
  the-fortnight-test: holiday, business depends, business falls apart, I cannot take time off, could the business run without me
  a-weekly-review-that-takes-twenty-minutes: weekly review, plan week, organise week, reflect week, how do I do a weekly review
  an-ai-policy-that-fits-on-one-page: AI policy, team AI, does my company need an AI policy, staff paste confidential data into ChatGPT
  write-with-ai-and-still-sound-like-yourself: AI post, AI voice, AI sound, AI draft, how do I write with AI and sound like myself, my AI writing sounds generic
  does-that-ai-tool-save-you-time: AI tool, AI save, AI worth, which AI tools are worth paying for
  turn-your-method-into-a-product: productise, expertise course, method product, passive income, scale, how do I turn my expertise into a course, stop selling my time
  your-team-copies-your-calendar: team burnout, team overworked, culture, late emails, I send messages at night and at weekends, work-life balance, set boundaries
  rehearse-the-difficult-conversation: practise a difficult conversation with AI, role-play a conversation
  how-to-run-a-pilot-that-can-fail: pilot, test a new idea or tool before rolling it out
  what-an-ai-coach-can-and-cannot-do: can AI replace a human coach, limits of AI coaching
  what-to-keep-when-ai-can-draft-everything: will AI replace my job, which tasks should I give to AI, how should I use AI as a leader, where do I start with AI in my business
  linkedin-profile-rewrite: LinkedIn profile, headline, bio, improve my LinkedIn profile
  your-first-five-emails: mailing list, email list, welcome emails, how do I start a newsletter
  ninety-day-content-plan: content plan, content calendar
  social-media-in-twenty-minutes: social media

# The words on each line mean the same when the coach searches the courses and articles.
synonyms:
  - price, pricing, fee, rate, charge, quote
  - raise, increase, put up, charge more, higher, bump
  - discount, haggle, push back, objection, negotiate, too expensive
  - delegate, delegation, hand over, hand off, handover, let go, micromanage, offload
  - difficult, hard, awkward, tough, uncomfortable, confront, underperforming
  - talk, speech, keynote, presentation, present, public speaking
  - nerves, nervous, stage fright
  - decide, decision, indecisive, make up my mind
  - client, customer, buyer
  - team, staff, employees, direct reports
  - proof, testimonial, case study, credibility, evidence
  - niche, target audience, ideal client, who you are for
  - positioning, elevator pitch, tagline, one liner
  - host, journalist, editor, press, organiser
  - AI, ChatGPT, artificial intelligence, LLM
  - policy, rules, guidelines
  - pilot, experiment, proof of concept
  - holiday, vacation, time off, step away, sabbatical
  - offer, package
  - calendar, diary, schedule
