/** The light theme's tokens, for what CSS cannot reach: PDFs, icons and share images. */
export const COLOUR = {
  paper: '#FAF7F2',
  wash: '#F1ECE3',
  line: '#D8D0C2',
  ink: '#1B1A22',
  muted: '#5D5966',
  heart: '#B3372A',
  mind: '#2F4196',
  spirit: '#7D5F0E',
};
