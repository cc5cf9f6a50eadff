# The menus. A link to one of the usual pages goes by itself when you remove that page or turn its part off.
header:
  - { label: Home, href: / }
  - { label: Features, href: /features }
  - label: Solutions
    links:
      - { label: Coaching Packages, href: /offers }
      - { label: Personal Branding, href: /personal-branding }
      - { label: Content Creation, href: /content-creation }
      - { label: Audience Growth, href: /audience-growth }
      - { label: Analytics, href: /analytics }
  - { label: Pricing, href: /pricing }
  - label: Resources
    links:
      - { label: Blog, href: /blog }
      - { label: Guides, href: /guides }
      - { label: Free Resources, href: /resources }
      - { label: Webinars, href: /webinars }
      - { label: Brand Toolkit, href: /brand-toolkit }
      - { label: Case Studies, href: /case-studies }
      - { label: Success Stories, href: /success-stories }
      - { label: Help Centre, href: /help-center }
      - { label: Search, href: /search }
  - { label: About Founder, href: /founder }
  - { label: Contact, href: /contact }

footer:
  - label: Membership
    links:
      - { label: Features, href: /features }
      - { label: Demo, href: /demo }
      - { label: Pricing, href: /pricing }
      - { label: Coaching Packages, href: /offers }
      - { label: Find Your Path, href: /onboarding }
      - { label: Start Free Trial, href: /signup }
      - { label: Book a Strategy Call, href: /book }
      - { label: Sign In, href: /signin }
  - label: Solutions
    links:
      - { label: Personal Branding, href: /personal-branding }
      - { label: Content Creation, href: /content-creation }
      - { label: Audience Growth, href: /audience-growth }
      - { label: Analytics, href: /analytics }
  - label: Resources
    links:
      - { label: Blog, href: /blog }
      - { label: Guides, href: /guides }
      - { label: Free Resources, href: /resources }
      - { label: Webinars, href: /webinars }
      - { label: Brand Toolkit, href: /brand-toolkit }
      - { label: Podcast, href: /podcast }
      - { label: Help Centre, href: /help-center }
      - { label: Search, href: /search }
  - label: Company
    links:
      - { label: About, href: /about }
      - { label: Founder, href: /founder }
      - { label: Case Studies, href: /case-studies }
      - { label: Success Stories, href: /success-stories }
      - { label: Affiliates, href: /affiliate }
      - { label: Contact, href: /contact }
