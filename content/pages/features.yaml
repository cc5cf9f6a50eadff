meta:
  title: Features
  description: An AI coach that knows your record, a daily practice, a brand score and outcomes you can measure. See what is inside {brand}.

hero:
  title: Everything between one coaching session and the next
  text: Most change is lost in the weeks when nobody is asking about it. These are the tools that keep it going.

tabs:
  - id: ai-powered
    label: AI coach
    title: Advice that starts from your own record
    text: The coach reads your goals, your practice and your results, and tells you which of them each suggestion rests on.
    points:
      - A 90-day plan that you can edit
      - Insights that name their sources
      - Answers to questions such as “which goal is behind?”
      - A weekly review of plan against record
      - Voice in and out, where your browser supports it
      - A view of everything that the coach knows about you
    preview:
      title: Today’s insight
      rows:
        - { label: What I noticed, text: 'Your talks outcome is behind pace, and you have skipped Creation three times this week.' }
        - { label: What to try, text: Outline one talk in five sentences before your first meeting tomorrow. }
        - { label: Based on, text: Your outcomes and the last seven days of practice. }
  - id: audience-targeting
    label: Audience
    title: Decide who needs to know you
    text: You need a few hundred of the right people. Work out who they are, and what you want them to say about you.
    points:
      - A brand assessment of what you really do
      - A saved positioning statement
      - Next steps for your weakest area first
      - Daily prompts to reach one person
      - A communication style self-assessment
      - Media opportunities on {spirit.name}
    preview:
      title: Positioning
      rows:
        - { label: Who it is for, text: Owners of private clinics opening a second site. }
        - { label: The problem, text: The first site runs on the owner’s presence. }
        - { label: Why you, text: 'I have opened four, and closed one.' }
  - id: content-creation
    label: Content
    title: Publish what you already know
    text: Short daily exercises turn the things you say in meetings into notes, outlines and finished pieces.
    points:
      - Creation exercises that take minutes
      - Draft posts made from your own journal entries
      - Topic ideas drawn from your positioning
      - A core course on personal branding
      - Templates for posts, talks and newsletters
      - A course builder on {spirit.name} {if course-builder}
    preview:
      title: This week’s practice
      rows:
        - { label: Monday, text: Write down a question that a client asked., value: 3 min }
        - { label: Wednesday, text: Answer it in five sentences., value: 10 min }
        - { label: Friday, text: 'Add one example, and publish.', value: 15 min }
  - id: analytics
    label: Analytics
    title: Know whether it is working
    text: Each number comes from something that you did or recorded, by a method that you can read.
    points:
      - A brand score in five parts {if brand-score}
      - Outcomes with a baseline, a target and a date
      - Ahead, on track or behind, worked out from pace
      - Streaks and a history of your practice
      - Trends in sleep and recovery, from Polar or a check-in {if recovery}
      - Your logged results beside the fees you paid
    preview:
      title: Outcomes
      rows:
        - { label: Articles published, value: 8 of 12, percent: 67 }
        - { label: Introductions received, value: 5 of 6, percent: 83 }
        - { label: Talks given, value: 1 of 3, percent: 33 }
  - id: automation
    label: Automation
    title: The admin does itself
    text: You open the app and the next step is there. Nothing is ever posted or sent to your contacts in your name.
    points:
      - A day’s activities chosen for your goals
      - A reminder at your own local time
      - A lighter day after poor nights
      - Calendar invitations for every session
      - Waiting lists that move you up by themselves
      - Rest days that keep your streak
    preview:
      title: Tuesday
      rows:
        - { label: Practice ready, text: 'Three activities, 17 minutes in all.', value: '07:30' }
        - { label: Group coaching, text: In your calendar with the meeting link., value: '12:30' }
        - { label: Journal, text: Saved as you wrote., value: '21:10' }
  - id: crm-integration
    label: Your data
    title: Works beside the tools you have
    text: We do not replace your CRM or ask for its password. Keep your contacts there, and track here the results that they lead to.
    points:
      - Outcomes for enquiries, referrals or revenue
      - Invitations for Google, Outlook and Apple calendars
      - A private calendar feed that you can revoke
      - Sign-in with Google
      - An export of everything that you have stored
      - Deletion that you can do yourself
    preview:
      title: Privacy choices
      rows:
        - { label: Journal, text: Shared with your coach entry by entry., value: Private }
        - { label: Health data, text: Seen by your coach only if you agree., value: 'Off' }
        - { label: Outside AI model, text: Reads your journal only if you agree., value: 'Off' }

sections:
  - kind: steps
    title: Small enough for a full diary
    text: A reputation is built from things done on ordinary Tuesdays. So the programme asks for a little each day, and keeps the record for you.
    steps:
      - when: Each day
        title: Do a few small things
        text: Name the conversation you are avoiding. Thank someone who opened a door. Outline the talk. Each one takes minutes and works on a phone.
      - when: Each week
        title: Look at what moved
        text: Your outcomes have a baseline, a target and a date, so you can see which one is falling behind while there is still time to act.
      - when: Each month
        title: Talk it through
        text: Bring the record to group coaching or to your own coach. The hour goes on the decision, because nobody needs catching up.
  - kind: showcase
    title: A coach that has read your record
    text: Between sessions, the AI coach turns what you have done into the next thing to do, and shows its working.
    points:
      - A 90-day plan made from your goals
      - A brand score with the steps to raise it {if brand-score}
      - A private journal for heart, mind and spirit
      - Courses, group coaching and masterminds {if mastermind}
    preview:
      title: Outcomes, day 45 of 90
      rows:
        - { label: Introductions received, value: Ahead, percent: 72 }
        - { label: Articles published, value: On track, percent: 50 }
        - { label: Talks booked, value: Behind, percent: 25 }
        - { label: Next step, text: Send your talk outline to one organiser today. }
  - kind: screens
    title: As members see it
    text: The real screens, for a sample member.
    items:
      - { screen: ai-coach, title: A plan that shows its sources, text: 'Each insight names the records that it rests on.' }
      - { screen: mastermind, title: Mastermind groups, text: 'A few peers, an hour a week.' }
  - kind: columns
    title: What it stands on
    items:
      - { title: Encrypted, text: Your data is encrypted on its way to us and where it is stored. Card details go only to Stripe. }
      - { title: Open formats, text: 'Calendar files, PDFs and a full export, so nothing is locked in.' }
      - { title: iOS and Android, text: 'It runs in your phone’s browser, with nothing to fetch from an app store.' }
      - { title: On Google Cloud, text: 'Hosted on Firebase, with an optional second factor on your account.' }

testimonials: From the people who use it

closing:
  title: Try it on a real week.
  text: The trial has the features of the path you choose, for {trialDays} days.
