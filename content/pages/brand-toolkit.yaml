meta:
  title: Brand Toolkit
  description: Free templates for your positioning statement, biography, introduction request and speaker pitch.

hero:
  buttons: []
  label: Brand toolkit
  title: The five things you keep being asked to send
  text: Write each once, keep them in one note, and stop improvising them at midnight. Copy a template and replace what is in brackets.

sections:
  - kind: templates
    title: Templates
    items:
      - title: Your position
        text: If a rival could say the same sentence, narrow it.
        template: I help [a kind of person] who is facing [a particular moment] to [a result they could check]. I am believed because [one piece of evidence].
      - title: A short biography
        text: Lead with what is useful to the reader, and leave the job history to your CV.
        template: '[Name] works with [whom] on [what]. As [role] at [organisation], [he, she or they] [one result, with a number]. [Name] writes about [subject] at [address].'
      - title: Asking for an introduction
        text: Write it so that it can be forwarded as it is.
        template: Would you be comfortable introducing me to [name]? I would like twenty minutes on [question], because [why them]. In return I can offer [something useful]. If it is awkward, please just say so.
      - title: A speaker pitch
        text: An organiser is choosing a session, so pitch the session before yourself.
        template: Your audience is dealing with [problem]. In [length] I would show them [one method], using [a case of your own]. They would leave able to [action]. Here are two minutes of me speaking, [link].
      - title: Asking for a testimonial
        text: Questions get better answers than a request for kind words.
        template: Could you answer three questions in a line each? What was the problem before we started? What is different now? Who else would you send to me? I will show you the wording before I use it.
  - kind: guides
    title: Go further
    categories: [Personal Branding, Brand Strategy, LinkedIn Strategy]

closing:
  title: See how your brand scores.
  text: Take the brand assessment during your free trial.
