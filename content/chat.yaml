# The sales chat answers from help.yaml and plans.yaml, and from the few answers here.
greeting: Hello. I answer from the plans and help pages of {brand}, and can fetch a person when I don’t know. What would you like to ask?

starters:
  - How much does it cost?
  - How does the free trial work?
  - Book a call
  - Talk to a person

answers:
  - question: What is the strategy session?
    answer: A free 30-minute call with a coach about the one thing you most want to change. There is no obligation to join.
    link: { label: Book a free strategy session, href: /book }
  - question: How do I move or cancel my strategy session?
    answer: Use the “Move or cancel” link in the email that confirmed it.
  - question: Can you help me write a book, start a podcast or get on stage?
    answer: Those are among the goals that you can choose, and your daily practice is then picked to serve them. We coach you through the work, and do not do it for you.
    link: { label: Find your path, href: /onboarding }
  - question: Which free resources can I download?
    answer: There is a workbook, a checklist, a pack of templates, a readiness assessment and a masterclass, all free.
    link: { label: See the free resources, href: /resources }
  - question: Do you run webinars? {if webinars}
    answer: Webinars are free. The webinars page lists any that are coming up, and the recordings of past ones.
    link: { label: See the webinars, href: /webinars }
  - question: Is there an affiliate programme? {if affiliates}
    answer: Yes. Apply on the affiliate page, and a person will reply about the terms.
    link: { label: Apply, href: /affiliate }
  - question: Who is it suitable for?
    answer: Executives, entrepreneurs and professionals who want to be known for the work that only they can do. A few short questions will show which path fits you.
    link: { label: Find your path, href: /onboarding }
  - question: How do I sign up?
    answer: Choose a path and make an account. The first {trialDays} days are free and need no card.
  - question: Are you a bot?
    alsoAsked: ['Are you a real person?']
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
  - choose, pick, recommend, best, right for, suit, difference, differ, compare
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
  - delete, erase, remove, wipe, close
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
