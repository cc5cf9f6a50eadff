id: getting-started # Progress is kept under this. Leave it as it is.
title: Getting Started
description: Choose one goal, find out where you stand, and make the daily practice small enough to keep.
shelf: core
category: Foundations
level: Beginner
instructor: '{brand}'
