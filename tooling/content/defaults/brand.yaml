colours: { main: '#2F4196 / #A3B2F5', second: '#B3372A / #F2917F', third: '#7D5F0E / #E0BC62', paper: '#FAF7F2 / #131219' }
buttons: ink
