title: Brand Assessment
description: Twenty questions about what you really do. Answer for the past three months, and not for what you intend.
resembles: It is a self-assessment. The score reflects your own answers, by the rubric on the Brand Score page.
duration: 5 min

# Each question's options go from least to most, and are worth 0, 33.3, 66.7 and 100.
questions:
  - id: one-sentence
    part: clarity
    text: Can you say in one sentence whom you help, and with what?
    options:
      none: Not yet
      some: It changes each time
      good: Yes, and it is written down
      full: Yes, and others repeat it
  - id: audience
    part: clarity
    text: How closely have you defined your audience?
    options:
      none: Anyone who will pay or listen
      some: A broad sector
      good: A role in a sector
      full: A role in a situation, and I can name twenty
  - id: subjects
    part: clarity
    text: How many subjects do you speak about in public?
    options:
      none: Whatever comes up, or none
      some: Five or more
      good: Three or four
      full: One or two, by choice
  - id: declined
    part: clarity
    text: How often have you declined work that did not fit?
    options:
      none: Never
      some: I have thought about it
      good: Once
      full: More than once
  - id: publishing
    part: consistency
    text: How many pieces have you published in three months?
    options:
      none: None
      some: One to three
      good: Four to eleven
      full: Twelve or more
  - id: longest-gap
    part: consistency
    text: What was your longest silence?
    options:
      none: All three months
      some: Over a month
      good: Two to four weeks
      full: Under two weeks
  - id: profiles
    part: consistency
    text: Do your profiles and biographies agree?
    options:
      none: I have not looked
      some: They differ a good deal
      good: Mostly
      full: Yes, I checked this quarter
  - id: time-set-aside
    part: consistency
    text: Is there time in your calendar for this work?
    options:
      none: None
      some: When I can find it
      good: Weekly, but it often moves
      full: Weekly, and I keep it
  - id: search
    part: visibility
    text: What does a stranger find by searching for your name?
    options:
      none: Nothing about me
      some: A bare profile
      good: A current profile
      full: A current profile and my own work
  - id: stages
    part: visibility
    text: How often have you appeared before someone else’s audience?
    options:
      none: Not at all
      some: Once
      good: Two or three times
      full: Four times or more
  - id: new-people
    part: visibility
    text: How many new people in your audience have you spoken with?
    options:
      none: None
      some: One to three
      good: Four to ten
      full: More than ten
  - id: inbound
    part: visibility
    text: How many approaches came from people who found you themselves?
    options:
      none: None
      some: One
      good: Two to five
      full: More than five
  - id: results
    part: authority
    text: How many of your results can a stranger read about?
    options:
      none: None
      some: One, without specifics
      good: One or two, with specifics
      full: Three or more, with specifics
  - id: method
    part: authority
    text: Is your way of working written down?
    options:
      none: It is in my head
      some: As private notes
      good: Clients or colleagues have it
      full: It is published
  - id: endorsements
    part: authority
    text: How many people vouch for you in public, by name?
    options:
      none: None
      some: One or two
      good: Three to five
      full: More than five
  - id: cited
    part: authority
    text: How often were you quoted, cited or asked for an expert view?
    options:
      none: Not at all
      some: Once
      good: Two or three times
      full: Four times or more
  - id: own-voice
    part: authenticity
    text: Does what you publish sound like you talking?
    options:
      none: I do not publish, or others write it
      some: It is rather formal
      good: Mostly
      full: Yes, and people tell me so
  - id: mistakes
    part: authenticity
    text: Have you spoken about a mistake of your own?
    options:
      none: Not at all
      some: In private
      good: To my team
      full: In public
  - id: stand
    part: authenticity
    text: Have you stated a view that some peers reject?
    options:
      none: Not at all
      some: In private
      good: Once, in public
      full: More than once, in public
  - id: values
    part: authenticity
    text: Have your stated values decided anything?
    options:
      none: I have not stated any
      some: Not that I can point to
      good: Yes, something small
      full: Yes, at a real cost
