# Sent to people who confirmed that they want email, until they start a trial or unsubscribe.
# day counts from the confirmation. Each person gets each id once, so keep an id when you edit its email.
- id: welcome
  day: 0
  subject: Start with last week's calendar
  paragraphs:
    - Thank you for confirming. Over the next fortnight you will get four more short emails, each with one thing to try.
    - Here is the first. Open last week's calendar and mark each entry K, T or S. Keep what only you could have done. Teach what someone else could do with an hour of your help. Stop what nobody would have missed.
    - Count the hours marked K. That number is your baseline, and everything we do at {brand} is aimed at raising it.
  action: { label: Get the workbook, path: /downloads/kokoro-mastery-blueprint.pdf }

- id: one-sentence
  day: 2
  subject: What do people come to you for?
  paragraphs:
    - Most of us describe our work by job title, which is the one thing we share with every competitor.
    - "Ask three people you have worked with: when do you think of calling me? Write down their exact words, and resist improving them."
    - Where two of the answers overlap, you have the start of a position. It is usually narrower, and more useful, than the one on your profile.
  action: { label: Read more on the blog, path: /blog }

- id: readiness
  day: 5
  subject: Before you hand anything else to AI
  paragraphs:
    - A tool makes you faster at whatever you already do, including the things you should have stopped.
    - Pick one task that you repeat each week, and write down what a good result looks like before you ask for a draft. If you cannot, the task is not ready to be handed over, to software or to a person.
    - Our readiness assessment takes about four minutes and shows which habit to work on first.
  action: { label: Take the assessment, path: /readiness-assessment }

- id: small-daily
  day: 9
  subject: Make it small enough for a bad day
  paragraphs:
    - Plans are written on good days and abandoned on bad ones. So size the habit for the day with the early flight and the difficult call.
    - Choose one action that takes five minutes, and tie it to something that already happens, such as closing your laptop. Do only that for a week.
    - The daily practice in {brand} works this way. You can try it for {trialDays} days, with no card.
  action: { label: Start your free trial, path: /signup }

- id: talk
  day: 14
  subject: Would it help to talk it through?
  paragraphs:
    - This is the last email in the series. If one of the exercises turned up something that you would rather not work out alone, bring it to a strategy session.
    - It is free and takes half an hour. We will look at where your week goes and agree one next step. If membership is not the right one, we will say so.
  action: { label: Choose a time, path: /book }
