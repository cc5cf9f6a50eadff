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
