meta:
  title: Contact
  description: Write to {brand}, chat with us, book a free strategy session or ask for a call.

hero:
  title: Talk to us
  text: A person reads every message. Choose whichever way suits you.

# Beside the form, under the office hours from site.yaml. Replace the samples with your own and remove "sample: true".
about:
  - { title: Office, text: '1 Sample Street, London', sample: true }
  - { title: Wherever you are, text: 'Coaching is by video, and the booking page shows times in your own time zone.' }

social:
  - { label: LinkedIn, href: 'https://www.linkedin.com', sample: true }
  - { label: YouTube, href: 'https://www.youtube.com', sample: true }
  - { label: Instagram, href: 'https://www.instagram.com', sample: true }

questions:
  - question: Can I see it before I join?
    answer: Yes. The trial opens the path you choose for {trialDays} days, with no card. If you would rather be shown round, choose "Request a demo" in the form.
  - question: Is the strategy session a sales call?
    answer: It is half an hour on your own situation. We will tell you about membership if you ask, and say so if we think that it would not help.
  - question: I am a member. Where do I get help?
    answer: The help centre covers billing, passwords and privacy. For anything else, choose "Member support" and write from your account's address.
  - question: Will writing put me on a mailing list?
    answer: No. We use your details to reply. Marketing email goes only to people who ask for it and then confirm.

closing:
  title: Or simply try it.
  text: A week of practice will tell you more than we can.
