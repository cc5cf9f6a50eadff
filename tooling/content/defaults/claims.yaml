figures: []
