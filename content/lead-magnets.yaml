# What a visitor can ask for. Each file in content/downloads/ becomes /downloads/NAME.pdf.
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
