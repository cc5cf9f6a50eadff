# How the site, the app, email and PDFs look. Only "main" is needed: the other colours and the dark theme are
# worked out from it. A colour that would be hard to read is darkened or lightened until it is not.
# After a slash comes the dark theme's, which you can leave out.
colours:
  main: '#2F4196 / #A3B2F5'
  second: '#B3372A / #F2917F'
  third: '#7D5F0E / #E0BC62'
  paper: '#FAF7F2 / #131219'

# main, or ink for near-black.
buttons: ink

# book, classic, elegant or modern.
fonts: book

# Put the files in content/images. A logo stands in for the mark and the name. An icon is square, and stands in for the mark.
# logo: images/logo.svg
# darkLogo: images/logo-dark.svg
# icon: images/icon.png

# What you call the three sides of your method, and the screen that joins them. Other files quote them as {pillars.heart}, {kokoro} and so on.
names:
  heart: Heart
  mind: Mind
  spirit: Spirit
  kokoro: Kokoro
