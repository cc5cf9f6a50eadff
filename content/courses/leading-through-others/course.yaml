id: leading-through-others # Progress is kept under this, whatever the file is called. Leave it as it is.
title: Leading Through Others
description: For leaders who have become the bottleneck. Hand over real work, decide faster, say the hard thing early and build a team that runs without you.
shelf: leadership
category: Leadership
level: Advanced
instructor: '{brand}'
