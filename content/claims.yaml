# What you say about the business. You must be able to prove each one: set "confirmed: true" when you can, or delete it.
# "npm run build" lists those that are left. Other files quote a figure by its id, like {claims.members}.
figures:
  - { id: members, figure: '2,847+', label: active members, shownOn: [home, about, success-stories], confirmed: false }
  - { id: income, figure: 147%, label: average income increase, shownOn: [about, success-stories], confirmed: false }
  - { id: success, figure: 94%, label: success rate, shownOn: [home, about, success-stories], confirmed: false }
  - { id: performance, figure: 300%, label: average performance boost, shownOn: [home], confirmed: false }
  - { id: readers, figure: '50,000+', label: newsletter readers, shownOn: [blog], confirmed: false }
  - { id: companies, figure: 8+, label: companies, shownOn: [founder], confirmed: false }
  - { id: projects, figure: 230+, label: projects, shownOn: [founder], confirmed: false }
  - { id: mentored, figure: '1,000+', label: leaders mentored, shownOn: [founder], confirmed: false }
  - { id: years, figure: 28+, label: years in business, shownOn: [founder], confirmed: false }

rating: { score: 4.9, reviews: 127, shownOn: [home, about, success-stories], confirmed: false }

timeline:
  - { year: 2019, title: Founded, text: '{brand} opens its doors.', confirmed: false }
  - { year: 2020, title: The first 100 transformations, text: A hundred people see the work through., confirmed: false }
  - { year: 2022, title: '1,000+ members', text: The membership passes its first thousand., confirmed: false }
  - { year: 2023, title: AI coaching launches, text: Members get help between one session and the next., confirmed: false }
  - { year: 2024, title: '{claims.members} professionals', text: 'Executives, founders and owners, practising together.', confirmed: false }
