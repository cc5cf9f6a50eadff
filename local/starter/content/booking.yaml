# The free call at /book. Times are in the timeZone of site.yaml. You can also set your hours in the console.
title: Strategy session
minutes: 30
memberMinutes: 60
noticeHours: 24
daysAhead: 28

hours:
  tuesday: 09:00-12:00, 14:00-17:00
  wednesday: 09:00-12:00, 14:00-17:00
  thursday: 09:00-12:00, 14:00-17:00

# Single days, or "FIRST to LAST".
daysOff: []

# Your video room. A * becomes a new, unguessable name for each session.
meetingUrl: https://meet.jit.si/*

page:
  title: Book a free strategy session
  text: A video call about where you are, where you want to be, and what to do first.
  agenda:
    - What you want to be different a year from now
    - What is in the way
    - One thing to do in the next seven days
