# The sales chat answers from help.yaml and plans.yaml, and from the few answers here.
greeting: Hello. I answer from the plans and help pages of {brand}, and can fetch a person when I don’t know. What would you like to ask?

starters:
  - How much does it cost?
  - How does the free trial work?
  - Book a call
  - Talk to a person

answers:
  - question: What is the strategy session?
    alsoAsked:
      - Is the strategy session free?
      - What happens on the free call?
      - How long is the consultation?
      - Is the discovery call a sales pitch?
      - Do you offer a free introductory call?
      - Can I talk to a coach before I join?
      - Do I have to buy anything after the call?
      - Who will I speak to on the strategy call?
      - What should I prepare for the strategy session?
    answer: A free 30-minute call with a coach about the one thing you most want to change. There is no obligation to join.
    link: { label: Book a free strategy session, href: /book }
  - question: How do I move or cancel my strategy session?
    alsoAsked:
      - I need to reschedule my call
      - Can I change the time of my booking?
      - I cannot make the call that I booked
      - Cancel my consultation
      - Can I postpone my appointment to another day?
      - I booked the wrong slot
      - How do I rebook my free call?
      - Something has come up and I have to move our meeting
      - Can I cancel a call?
    answer: Use the “Move or cancel” link in the email that confirmed it.
  - question: Can you help me write a book, start a podcast or get on stage?
    alsoAsked:
      - I want to write a book
      - Can you help me get published?
      - Can you help me launch a podcast?
      - Do you help with public speaking?
      - I want to get keynote speaking gigs or a TEDx talk
      - Do you ghostwrite or do the work for me?
      - Will you write my posts for me?
      - Can you help me become a speaker or an author?
    answer: Those are among the goals that you can choose, and your daily practice is then picked to serve them. We coach you through the work, and do not do it for you.
    link: { label: Find your path, href: /onboarding }
  - question: Which free resources can I download?
    alsoAsked:
      - Do you have anything free?
      - Is there a free guide, workbook or checklist?
      - Do you have any templates?
      - Is there a free masterclass?
      - Is there a free assessment or quiz?
      - I am not ready to pay, so is there something to read first?
      - Do you have free materials?
      - Is there anything that I can read or try for free first?
      - Do you have a brochure or a PDF?
    answer: There is a workbook, a checklist, a pack of templates, a readiness assessment and a masterclass, all free.
    link: { label: See the free resources, href: /resources }
  - question: Do you run webinars? {if webinars}
    alsoAsked:
      - When is the next webinar?
      - Are the webinars free?
      - Can I watch a recording of a past webinar?
      - I missed the webinar, so is there a replay?
      - Are there any live online events or workshops coming up?
      - How do I register for a webinar?
    answer: Webinars are free. The webinars page lists any that are coming up, and the recordings of past ones.
    link: { label: See the webinars, href: /webinars }
  - question: Is there an affiliate programme? {if affiliates}
    alsoAsked:
      - Do you pay commission for referrals?
      - Can I earn by recommending you?
      - How do I become an affiliate or a partner?
      - Do I get anything for referring a friend?
      - Can I promote you to my audience or clients?
      - Is there a referral scheme?
    answer: Yes. Apply on the affiliate page, and a person will reply about the terms.
    link: { label: Apply, href: /affiliate }
  - question: Who is it suitable for?
    alsoAsked:
      - Is this for me?
      - Who is it for?
      - Is it right for someone like me?
      - Is it only for executives and CEOs?
      - Is it suitable for a founder or a small business owner?
      - Would it work for a freelancer or a consultant?
      - Am I senior enough?
      - I am a manager, not an entrepreneur, so is it relevant?
      - What kind of people join?
      - Who are your typical clients?
      - Is it any good for a beginner early in their career?
      - Does it apply to my industry or profession?
      - Do I need to have my own business?
      - Is my situation the sort of thing that you help with?
      - Can you help with my problem?
      - Is there any point in me joining?
      - I run a company, so would it help me?
      - Is my business too small or too early for this?
    answer: Executives, entrepreneurs and professionals who want to be known for the work that only they can do. A few short questions will show which path fits you.
    link: { label: Find your path, href: /onboarding }
  - question: How do I sign up?
    alsoAsked:
      - How do I join?
      - How do I get started?
      - I am ready to start
      - Sign me up
      - Where do I create an account?
      - How do I become a member?
      - Can I start today?
      - What is the first step?
      - Do I have to apply, or is there a waiting list?
      - Where do I register?
    answer: Choose a path and make an account. The first {trialDays} days are free and need no card.
  - question: Are you a bot?
    alsoAsked:
      - Are you a real person?
      - Am I talking to a human?
      - Is this a bot or a person?
      - Are you an AI?
      - Is this chat automated?
      - Who am I chatting with?
      - Are you ChatGPT?
      - Are you real?
      - Is this a live agent or a machine?
      - Who are you?
    answer: I am an automatic assistant that answers from this site’s own pages. Ask for a person at any time.

# The words on each line mean the same thing. If the chat misses a question, add the visitor's word to a line.
synonyms:
  - cost, price, pricing, fee, how much, expensive, afford, rate, budget, set me back, cheapest
  - time, how much time, how long, how many hours, minutes, hours, busy, commitment, effort
  - cheaper, discount, saving, save, deal, reduction, less
  - yearly, year, annual, annually, per annum, twelve months, 12 months, upfront, up front
  - day, daily
  - streak, miss a day, skip a day
  - trial, try, try out, test, test drive, free week, taster
  - cancel, cancellation, quit, leave, locked in, lock in, tied in, contract, minimum term, minimum commitment, notice period, terminate, end my membership, end my subscription, walk away
  - refund, money back, reimburse, repay, cash back
  - plan, path, tier, package, level, option
  - choose, pick, recommend, suggest, best, right for, suit, difference, differ, compare
  - change, switch, upgrade, downgrade, move, swap
  - include, come with, contain, cover, feature
  - pay, payment, paid, billed, billing, Visa, Mastercard, Amex
  - card, credit card, debit card, bank details
  - invoice, receipt
  - VAT, tax
  - pounds, sterling, currency, dollars, euros, GBP
  - fail, decline, bounce, rejected
  - end, finish, expire, run out, is over, is up
  - private, one to one, one on one, 1 1, 1 to 1, 1 on 1, individual
  - coach, mentor, adviser
  - real, human, actual
  - many, how often, number of
  - session, call, meeting, appointment
  - strategy session, consultation, discovery call, intro call, introductory call, free call
  - phone, mobile, smartphone, iPhone, Android, iOS, iPad, tablet
  - computer, laptop, desktop
  - tracker, fitness tracker, wearable, smartwatch, watch, Polar, Garmin, Fitbit, Oura, Whoop, Apple Watch
  - integration, integrate, sync, connect, compatible, work with
  - journal, diary, notes, entry, reflections
  - read, see, view, confidential, privacy, data private, journal private, kept private, stay private
  - suitable, is this for, is it for, aimed at, designed for, meant for, good fit
  - staff, employees
  - data, information, info, records
  - delete, erase, remove, wipe
  - export, copy of, take with me
  - password, login, log in, locked out
  - forgotten, forgot, forget, lost, remember
  - secure, security, safe, 2FA, MFA, two factor, second factor, two step, authentication
  - marketing, newsletter, mailing list, promotional, spam
  - stop, unsubscribe, opt out, take me off
  - guarantee, promise
  - results, outcome, success, earn, income
  - reach, contact, get in touch, get hold of
  - sign up, signup, join, register, enrol, get started
  - affiliate, commission, referral, refer
  - bot, robot, chatbot, machine
  - resources, ebook, freebie, PDF
  - '{brand}, this service, this platform, this site, your company, you do, this all about'
