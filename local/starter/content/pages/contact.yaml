meta:
  title: Contact
  description: Write to {brand}, or book a call.

hero:
  title: Get in touch
  text: Choose whichever way suits you.

about:
  - { title: Wherever you are, text: 'Calls are by video, and the booking page shows times in your own time zone.' }

# Such as: - { label: LinkedIn, href: 'https://www.linkedin.com/in/you' }
social: []

questions:
  - question: I am a member. Where do I get help?
    answer: The help centre covers billing, passwords and privacy. For anything else, choose "Member support" in the form.
  - question: Will writing put me on a mailing list?
    answer: No. Marketing email goes only to people who ask for it and then confirm.

closing:
  title: Or simply try it.
  text: A week of practice will tell you more than we can.
