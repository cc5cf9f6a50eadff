import { fromRoot } from '../root.ts';

/** The light theme's tokens, for paper. */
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

/** PDFKit cannot embed the site's variable fonts, so these are fixed cuts of the same families. */
function fontFile(family: string, cut: string): string {
  return fromRoot('node_modules/@fontsource', family, 'files', `${family}-latin-${cut}.woff`);
}

export const FONT = {
  heading: fontFile('fraunces', '400-normal'),
  text: fontFile('figtree', '400-normal'),
  italic: fontFile('figtree', '400-italic'),
  bold: fontFile('figtree', '600-normal'),
};

export const MARGIN = 72;
