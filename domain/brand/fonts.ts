export interface Family {
  name: string;
  /** Its name at Fontsource, which has a variable file for pages and fixed cuts for PDFs. */
  id: string;
  fallback: 'serif' | 'sans-serif';
  weights: string;
  subsets: string[];
}

function family(name: string, fallback: Family['fallback'], weights: string, more = ['vietnamese']): Family {
  const id = name.toLowerCase().replaceAll(' ', '-');
  return { name, id, fallback, weights, subsets: ['latin', 'latin-ext', ...more] };
}

const FIGTREE = family('Figtree', 'sans-serif', '300 900', []);

/** A pair's two files weigh under 68 kB, which is what a page's budget leaves for them. */
export const FONT_PAIRS = {
  book: { heading: family('Fraunces', 'serif', '300 900'), text: FIGTREE },
  classic: {
    heading: family('Lora', 'serif', '400 700'),
    text: family('Source Sans 3', 'sans-serif', '300 900'),
  },
  elegant: { heading: family('Playfair Display', 'serif', '400 900'), text: FIGTREE },
  modern: { heading: family('Bricolage Grotesque', 'sans-serif', '300 800'), text: FIGTREE },
};

export type FontPair = keyof typeof FONT_PAIRS;
