screenshots: look-ad305355710d55ab
film: look-ad305355710d55ab
