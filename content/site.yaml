# The brand, set once. Other files quote these as {brand} and {email}.
name: Irreplaceable Choice
tagline: Coaching for people who lead, built on heart, mind and spirit.
description: Daily practice, honest measures and a coach who knows your record, for executives and entrepreneurs who want to be known for the work only they can do.

# Replace these two with your own before going live.
url: https://www.example.com
email: hello@example.com

# Where these files are kept. With it, the console's Settings links to each one for editing.
# repository: https://github.com/you/kokoro

# Who is behind the site, for the Terms, Privacy and Cookies pages. Add address, companyNumber and icoNumber, in quotes.
legal:
  name: '{brand}'
  # Whose law the terms name.
  law: England and Wales

# When a person answers the chat and the contact form, in the time zone below.
office:
  days: [Monday, Tuesday, Wednesday, Thursday, Friday]
  opens: '09:00'
  closes: '18:00'
  replyWithin: 2-4 hours

# Decides on which day an article appears.
timeZone: Europe/London

# "en-" and your country. It sets dates, numbers, spelling, paper size and the name of the sales tax.
locale: en-GB

# Where the server runs. Choose it before going live, and put the database in the same place.
region: europe-west1

# What you do not offer. Choose from: events, mastermind, community, media, course-builder, brand-score, recovery, webinars, affiliates, blog.
turnedOff: []
