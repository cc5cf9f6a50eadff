# The free strategy session at /book. Times are in the timeZone of site.yaml.
title: Strategy session
minutes: 30

# The length of a member's coaching session, and of their brand strategy session. Left out, it is 60.
memberMinutes: 60

# How soon, and how far ahead, a session can be booked.
noticeHours: 12
daysAhead: 28

# Until this long before it, a member can move a session, or cancel it and get it back. Left out, until it begins.
cancelNoticeHours: 24

hours:
  monday: 14:00-17:00
  tuesday: 09:00-12:00, 14:00-17:00
  wednesday: 09:00-12:00, 14:00-17:00
  thursday: 09:00-12:00, 14:00-17:00
  friday: 09:00-12:00

# Single days, or "FIRST to LAST".
daysOff:
  - 2026-12-24 to 2027-01-01
  - 2027-03-26 to 2027-03-29

# Your video room. A * becomes a new, unguessable name for each session.
meetingUrl: https://meet.jit.si/*

# What the page says.
page:
  title: Book a free strategy session
  text: A video call about where you are, where you want to be, and what to do first. You leave with a next step, whether or not you join.
  agenda:
    - What you want to be known for a year from now
    - What is in the way, in your week and in your head
    - One thing to do in the next seven days

# Sessions that are paid for. Each has a booking link: /book/ and then its id.
# The live site leaves out a sample, so set your own price and delete that line.
sessionTypes:
  - id: decision-session
    title: Decision session
    description: Ninety minutes on one decision that you have been putting off. You leave with it made, and with the first step in your calendar.
    minutes: 90
    price: 450
    hosts: [owner]
    bufferAfter: 15
    cancelNoticeHours: 48
    agenda:
      - The decision, put in one sentence
      - What each choice would cost you, and what waiting already has
      - Who needs to hear it, and when
    questions:
      - question: What do you need to decide?
        required: true
      - question: What have you tried so far?
    sample: true
  - id: talk-rehearsal
    title: Talk rehearsal
    description: Give your talk or your pitch to your coach before you give it to the room, and hear what lands.
    minutes: 45
    price: 220
    credit: true
    bufferBefore: 10
    bufferAfter: 5
    agenda:
      - One run from start to finish
      - What to cut
      - The first minute, until it is yours
    questions:
      - question: Who is the audience, and when do you speak?
        required: true
    sample: true
