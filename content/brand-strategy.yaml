# What /brand-strategy advises for each part of the brand score, by the band that the part is in.
clarity:
  about: Whether people can say what you are for.
  emerging:
    - List your five best pieces of work, and underline what the clients had in common.
    - Write one rough sentence that says whom you help and with what.
  developing:
    - Ask five people what they would recommend you for, and compare their words with yours.
    - Drop one subject from your profiles.
  established:
    - Name the situation in which people most need you, and lead with it.
    - Decline the next piece of work that does not fit, and say what does.
  irreplaceable:
    - Check once a year that your sentence still describes the work that you want.
    - Teach it to the ten people who refer you most.
consistency:
  about: Whether you turn up regularly, as the same person.
  emerging:
    - Choose one channel, and publish one short piece this fortnight.
    - Put 45 minutes a week in your calendar for it.
  developing:
    - List twelve ideas from your sent mail, so that you never start from nothing.
    - Make every profile open with the same line.
  established:
    - Keep two finished pieces in reserve for bad weeks.
    - Publish on a fixed day, and tell your readers which.
  irreplaceable:
    - Gather the year’s best pieces into a guide or a talk.
    - Hand the scheduling and formatting to someone else, and keep the thinking.
visibility:
  about: Whether the right people come across you.
  emerging:
    - Bring your main profile up to date, with a photograph and a way to reach you.
    - Write to three people in your audience whom you already know.
  developing:
    - List ten events, shows or newsletters that your audience follows, and approach one.
    - Leave two useful comments a week where they read.
  established:
    - Pitch one larger stage each month, with a recording of a smaller one.
    - Give each appearance a next step, such as a guide or a newsletter.
  irreplaceable:
    - Accept only the invitations that reach your own audience.
    - Host something yourself, and put others on the stage.
authority:
  about: Whether a stranger has reason to believe you.
  emerging:
    - Write up one result, with the problem, what you did and what changed.
    - Ask one client or colleague for three specific sentences.
  developing:
    - Put your method on one page, and use it with a client.
    - Add a figure, with permission, to each result that you describe.
  established:
    - Publish your method in full.
    - Offer a journalist or an editor something that you know first-hand.
  irreplaceable:
    - Collect evidence that nobody else has, and publish it each year.
    - Train others in your method, and credit what they add.
authenticity:
  about: Whether the public version is really you.
  emerging:
    - Dictate your next piece, and keep the words that you would say aloud.
    - Write down one decision that cost you something, and why you made it.
  developing:
    - Tell your team about one mistake and what you changed.
    - Remove every phrase from your profile that you would not say to a friend.
  established:
    - Publish the opinion that you usually soften, with its best counter-argument.
    - Ask a close colleague where your public self differs from the one that they know.
  irreplaceable:
    - Say so in public when you change your mind.
    - Decide what stays private, so that candour never becomes a performance.
