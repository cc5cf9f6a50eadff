# How the site, the app, email and PDFs look. The other colours and the dark theme are worked out from "main".
# A colour that would be hard to read is darkened or lightened until it is not.
colours:
  main: <<colour>>
  # second: '#C2703D'

# book, classic, elegant or modern.
fonts: classic

# Put the files in content/images. A logo stands in for the mark and the name. An icon is square, and stands in for the mark.
# logo: images/logo.svg
# icon: images/icon.png

# What you call the three sides of your method, and the screen that joins them.
names:
  heart: People
  mind: Focus
  spirit: Purpose
  kokoro: Journal
