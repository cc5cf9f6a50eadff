title: Personal Branding Foundations
description: Find out what you are known for, choose what you want to be known for, and build the proof and the weekly habit that close the gap.
shelf: core
category: Personal Branding
level: Beginner
instructor: '{brand}'
