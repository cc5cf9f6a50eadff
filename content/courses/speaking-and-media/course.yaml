id: speaking-and-media # Progress is kept under this, whatever the file is called. Leave it as it is.
title: Speaking and Media
description: Develop one idea worth a stage, build a talk round it, pitch it to hosts and editors, and turn each appearance into conversations.
shelf: premium
category: Visibility
level: Intermediate
instructor: '{brand}'
