# Publish only what a real member said and agreed to. Samples show in the demo and never on the live site.
- quote: I had three ways of explaining what we do, and believed none of them. After a month of short exercises I had one, and my team started using it without being asked.
  author: Amara Sample
  title: Founder
  company: A design studio
  result: One position, used in every pitch
  stars: 5
  sample: true
- quote: My coach had read the week before we met. We spent the whole hour on the decision I had been putting off since spring.
  author: Daniel Sample
  title: Chief Operating Officer
  company: A logistics group
  result: Four hours a week handed over
  stars: 5
  sample: true
- quote: I never thought of myself as someone who writes. It turns out that ten minutes a day on things I already say to clients makes an article a fortnight.
  author: Priya Sample
  title: Partner
  company: A law firm
  result: Twelve articles in six months
  stars: 5
  sample: true
- quote: The baseline was uncomfortable. I had been telling myself that referrals were growing, and they had been flat for two years.
  author: Tom Sample
  title: Managing Director
  company: An engineering consultancy
  result: Referrals counted, then doubled
  stars: 5
  sample: true
- quote: The mastermind is the one room where nobody works for me and nobody is selling to me. They remember what I said I would do.
  author: Helen Sample
  title: Chief Executive
  company: A care provider
  result: A successor named and in post
  stars: 4
  sample: true
- quote: After the sale I had time and no shape to it. Turning what I know into a course gave me something to be at my desk for.
  author: Marcus Sample
  title: Investor
  company: A family office
  result: A first course, taught twice
  stars: 5
  sample: true
