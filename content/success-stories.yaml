# "videoId" takes a YouTube id, or a YouTube or Vimeo link. The samples play the product tour.
- name: Amara Sample
  title: Founder
  industry: Design
  beforeIncome: £85,000
  afterIncome: £140,000
  timeframe: 12 months
  videoId: tour
  quote: I stopped trying to be a safe choice for everyone, and became the obvious one for a few.
  results: [One clear specialism, Fees set by value and not by the day, Fridays kept free]
  sample: true
- name: Daniel Sample
  title: Chief Operating Officer
  industry: Logistics
  beforeIncome: £160,000
  afterIncome: £215,000
  timeframe: 18 months
  videoId: tour
  quote: The promotion came after I gave away the work I had been promoted for last time.
  results: [A seat on the group board, Two deputies developed, A first conference keynote]
  sample: true
- name: Priya Sample
  title: Partner
  industry: Law
  beforeIncome: £190,000
  afterIncome: £260,000
  timeframe: 14 months
  videoId: tour
  quote: Clients now arrive having read how I think, so the first meeting starts halfway through.
  results: [A trade-press column, Her own client list, A team of three]
  sample: true
