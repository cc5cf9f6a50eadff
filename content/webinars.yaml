# Times are in the time zone of site.yaml, and durations in minutes. A webinar moves to Recorded when it ends;
# add "videoId" (a YouTube or Vimeo link) when its recording is ready.
# A sample plays the product tour or, with no "videoId", comes round again each year.
# "joinUrl" goes to those who register. They are emailed if you change it, the title or the time, or remove the webinar.
- id: say-what-you-do
  joinUrl: https://meet.example.com/say-what-you-do
  title: Say what you do in one sentence
  description: Bring the introduction you use now. We take three from the audience apart, and you leave with your own rewritten.
  date: 18 March 2027
  time: '12:30'
  duration: 45
  host: Alex Sample
  hostTitle: Brand coach
  featured: true
  sample: true
- id: what-to-hand-to-ai
  title: What to hand to AI, and what to keep
  description: Sort a real week of work into what a model can draft, what it can check, and what has to stay with you.
  date: 20 May 2027
  time: '12:30'
  duration: 45
  host: Sam Sample
  hostTitle: Executive coach
  sample: true
- id: ninety-days-on-one-page
  title: Ninety days on one page
  description: Choose one outcome, find its baseline, and decide now what you will drop to make room for it.
  date: 16 September 2027
  time: '17:00'
  duration: 60
  host: Alex Sample
  hostTitle: Brand coach
  sample: true
- id: board-paper-first-page
  title: The first page of a board paper
  description: Put the decision, the cost and the risk where a tired director will find them.
  date: 19 November 2026
  time: '12:30'
  duration: 45
  host: Sam Sample
  hostTitle: Executive coach
  videoId: tour
  sample: true
- id: a-month-of-writing
  title: A month of writing from one conversation
  description: Turn the questions in a single client meeting into four pieces worth publishing.
  date: 15 October 2026
  time: '12:30'
  duration: 50
  host: Alex Sample
  hostTitle: Brand coach
  videoId: tour
  sample: true
- id: asking-for-introductions
  title: Asking for introductions without wincing
  description: Whom to ask, what to write, and how to make it easy for them to say no.
  date: 17 September 2026
  time: '17:00'
  duration: 40
  host: Sam Sample
  hostTitle: Executive coach
  videoId: tour
  sample: true
