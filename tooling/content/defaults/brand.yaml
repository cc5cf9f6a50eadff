colours: { main: '#2F4196', second: '#B3372A', third: '#7D5F0E', paper: '#FAF7F2' }
buttons: ink
