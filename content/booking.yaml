# The free strategy session at /book. Times are in the timeZone of site.yaml.
title: Strategy session
minutes: 30

# The length of a member's coaching session, and of their brand strategy session. Left out, it is 60.
memberMinutes: 60

# How soon, and how far ahead, a session can be booked.
noticeHours: 12
daysAhead: 28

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
