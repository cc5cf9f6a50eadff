# Each article and each guide names one of these. The filters list them in this order.
blog:
  - AI Performance
  - AI Coaching
  - Software-First Business
  - Enterprise Solutions
  - AI Tools
  - Team Performance

guides:
  - Personal Branding
  - Content Strategy
  - Social Media
  - Brand Strategy
  - LinkedIn Strategy
  - Email Marketing
