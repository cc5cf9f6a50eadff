# The business, set once. Other files quote these as {brand} and {email}.
name: <<name>>
tagline: Coaching that carries on between sessions.
description: A short daily practice, a private journal and goals that you can measure, with a coach who knows your record.

# Replace these two with your own before going live.
url: https://www.example.com
email: hello@example.com

# Who is behind the site, for the Terms, Privacy and Cookies pages. Add address and companyNumber, in quotes.
legal:
  name: '{brand}'
  # Whose law the terms name.
  law: <<law>>

# When a person answers the chat and the contact form, in the time zone below.
office:
  days: [Monday, Tuesday, Wednesday, Thursday, Friday]
  opens: '09:00'
  closes: '17:00'
  replyWithin: two working days

timeZone: <<timeZone>>

# It sets dates, numbers, spelling, paper size and the name of the sales tax.
locale: <<locale>>

# Where the server runs. Choose it before going live, and put the database in the same place.
region: <<region>>

# Take a word out of this list to offer that part. docs/editor/parts.md says what each is, and what it needs.
turnedOff: [events, mastermind, community, media, course-builder, brand-score, recovery, webinars, affiliates, blog]
