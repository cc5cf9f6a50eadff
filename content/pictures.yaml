# Written by npm run showcase. Do not edit it.
screenshots: look-ad305355710d55ab
film: look-ad305355710d55ab
