# Add your name, and a photograph in content/images, and they appear on the About page.
# name: Your Name
# photo: images/me.jpg
role: Your coach at {brand}
summary: The person you meet on your first call is the one who reads what you share, answers your messages and asks how it went.
