# The menus. A link to one of the usual pages goes by itself when you remove that page or turn its part off.
header:
  - { label: How It Works, href: /how-it-works }
  - { label: Pricing, href: /pricing }
  - { label: About, href: /about }
  - { label: Blog, href: /blog }
  - { label: Book a Call, href: /book }
  - { label: Contact, href: /contact }

footer:
  - label: Coaching
    links:
      - { label: How It Works, href: /how-it-works }
      - { label: Pricing, href: /pricing }
      - { label: Find Your Plan, href: /onboarding }
      - { label: Book a Call, href: /book }
  - label: '{brand}'
    links:
      - { label: About, href: /about }
      - { label: Blog, href: /blog }
      - { label: Webinars, href: /webinars }
      - { label: Affiliates, href: /affiliate }
      - { label: Contact, href: /contact }
  - label: Members
    links:
      - { label: Sign In, href: /signin }
      - { label: Help Centre, href: /help-center }
      - { label: Search, href: /search }
