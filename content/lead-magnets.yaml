# What a visitor can ask for, the most important first: the home page offers the top one.
# Each file in content/downloads/ becomes /downloads/NAME.pdf.
- id: kokoro-mastery-blueprint
  title: Kokoro Mastery Blueprint
  description: A workbook for one quiet hour. You finish with a position you can say in a sentence, a week that has room for it, and a 90-day plan on one page.
  type: ebook
  value: Free PDF workbook
  contents:
    - Find what you stand for in decisions you have already made
    - Sort your calendar into keep, teach and stop
    - Choose one outcome, with a baseline and a date
  downloadUrl: /downloads/kokoro-mastery-blueprint.pdf
  formFields: [firstName, email, company, role]

# Its questions are in readiness.yaml.
- id: ai-performance-readiness-assessment
  title: AI Performance Readiness Assessment
  description: Twelve questions about how you really work. You get a score out of 100, your weakest of four areas, and one thing to do about each.
  type: assessment
  value: Free, about four minutes
  downloadUrl: /readiness-assessment
  formFields: [firstName, email, company, role, teamSize]

- id: executive-transformation-checklist
  title: Executive Transformation Checklist
  description: The small, dull things that decide whether a change in how you lead will last, in an order you can tick through.
  type: checklist
  value: Free PDF checklist
  downloadUrl: /downloads/executive-transformation-checklist.pdf
  formFields: [firstName, email, role]

- id: free-strategy-session
  title: Free Strategy Session
  description: Thirty minutes with a coach on the one thing you most want to change. You leave with a next step, whether or not you join.
  type: consultation
  value: Worth £497
  downloadUrl: /book
  formFields: [firstName, lastName, email, phone, company, role]

- id: ai-performance-templates-pack
  title: AI Performance Templates Pack
  description: Ready-made briefs for the work a leader repeats, so that AI does the drafting and the judgement stays with you.
  type: template
  value: 12 free templates
  downloadUrl: /downloads/ai-performance-templates-pack.pdf
  formFields: [firstName, email, industry]

- id: kokoro-leadership-masterclass
  title: Kokoro Leadership Masterclass
  description: A class on leading with heart, mind and spirit, with exercises that use your own week as the material.
  type: video
  value: Free, 45 minutes
  downloadUrl: /masterclass
  formFields: [firstName, email, role, experience]
