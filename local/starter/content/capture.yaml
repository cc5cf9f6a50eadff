# Popups that offer something free. docs/editor/marketing.md shows how to add one.
popupsPerVisit: 1
daysAfterDismissal: 14
strategies: []
