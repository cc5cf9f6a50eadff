# Add "name: Your Name" to be named on the About and Founder pages. Your figures are in claims.yaml.
role: Founder of {brand}
summary: '{brand} was started by an entrepreneur and mentor, for people who are good at their work and want more of their week to go on the part that only they can do.'

# Replace the samples with your own, and take "sample: true" off each.
education:
  - { title: Master’s degree in business, text: Sample Business School, sample: true }
  - { title: Diploma in executive coaching, text: Sample Coaching Institute, sample: true }

businesses:
  - { title: Sample Advisory, text: Strategy for owner-led firms that have outgrown their owner’s diary., sample: true }
  - { title: Sample Software, text: Scheduling tools for clinics and studios., sample: true }
  - { title: Sample Studio, text: Brand and editorial work for professional firms., sample: true }
  - { title: Sample Property, text: Workspace for small companies in market towns., sample: true }
  - { title: Sample Ventures, text: First cheques and board seats for second-time founders., sample: true }

# Give a show or an episode a "url" and it gets a link to listen.
podcasts:
  - title: The Sample Leadership Show
    text: One leader, one decision, and what they knew at the time.
    sample: true
    episodes:
      - { title: Turning down the biggest client, text: What it cost in the first year and what it made room for., minutes: 38 }
      - { title: The hire I waited too long to make, text: On handing over the job you are best at., minutes: 41 }
      - { title: Telling the board I was wrong, text: How to change your mind in public., minutes: 34 }
  - title: Sample Notes on Practice
    text: One exercise at a time, short enough for a walk to the station.
    sample: true
    episodes:
      - { title: 'Keep, teach, stop', text: Sort last week’s calendar into three piles., minutes: 9 }
      - { title: The five-sentence talk, text: Find out whether you have a point before you make slides., minutes: 11 }
      - { title: Who opened the door?, text: A thank-you that is ten years late is still worth sending., minutes: 8 }
