# Popups are never shown to members or subscribers, on a page that is a form, or while someone is typing.
popupsPerVisit: 1
daysAfterDismissal: 14

# When two could open at once, the one higher in this list does.
# delay is in seconds since the page loaded. pages limits a strategy to those paths and the ones under them.
strategies:
  - id: exit-popup
    name: Exit popup
    trigger: exit_intent
    delay: 30
    emailOnly: true
    leadMagnet: executive-transformation-checklist

  - id: exit-intent
    name: Leaving early
    trigger: exit_intent
    leadMagnet: kokoro-mastery-blueprint

  - id: pricing-page
    name: Looking at prices
    trigger: page_based
    delay: 5
    pages: [/pricing, /pricing-details]
    leadMagnet: free-strategy-session

  - id: time-on-page
    name: Staying a while
    trigger: time_based
    delay: 45
    leadMagnet: ai-performance-readiness-assessment

  - id: deep-scroll
    name: Reading most of a page
    trigger: scroll_based
    scrollPercentage: 70
    leadMagnet: ai-performance-templates-pack

# A real deadline, counted down on the home page until it passes. Leave it out when there is none.
# deadline:
#   label: The spring intake closes in
#   at: 2027-03-31T17:00:00+01:00
