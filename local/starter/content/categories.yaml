# Each article and each guide names one of these.
blog: [Leadership, Habits, Career]
guides: [Worksheets]
