id: personal-branding-foundations # Progress is kept under this, whatever the file is called. Leave it as it is.
title: Personal Branding Foundations
description: Find out what you are known for, choose what you want to be known for, and build the proof and the weekly habit that close the gap.
shelf: core
category: Personal Branding
level: Beginner
instructor: '{brand}'
