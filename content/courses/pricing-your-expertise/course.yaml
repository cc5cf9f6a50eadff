id: pricing-your-expertise # Progress is kept under this, whatever the file is called. Leave it as it is.
title: Pricing Your Expertise
description: Work out the least you can charge, learn what the work is worth, and offer it at a fixed price that you can say aloud and hold.
shelf: premium
category: Business Growth
level: Intermediate
instructor: '{brand}'
