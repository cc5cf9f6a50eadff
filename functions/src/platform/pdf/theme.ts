import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { FONTS } from '#business';

/** The deployed function has its fonts beside it. Everything else runs from the project's root. */
function filesOf(family: string, subsets: string[], cut = '400-normal'): string[] {
  return subsets.map((subset) => {
    const name = `${family}-${subset}-${cut}.woff`;
    const shipped = resolve(import.meta.dirname, 'fonts', name);
    return existsSync(shipped) ? shipped : resolve('node_modules/@fontsource', family, 'files', name);
  });
}

/** PDFKit cannot embed the site's variable fonts, so these are fixed cuts of the same families. */
export const FACES = {
  heading: filesOf(FONTS.heading.id, FONTS.heading.subsets),
  text: filesOf(FONTS.text.id, FONTS.text.subsets),
  italic: filesOf(FONTS.text.id, FONTS.text.subsets, '400-italic'),
  bold: filesOf(FONTS.text.id, FONTS.text.subsets, '600-normal'),
};

export type Face = keyof typeof FACES;

/** Each face's file for English. */
export const FONT = Object.fromEntries(
  Object.entries(FACES).map(([face, [latin]]) => [face, latin]),
) as Record<Face, string>;

/** The families for what a face lacks, in the order in which they are tried. Each file is opened only if it is reached. */
export const FALLBACKS = [
  filesOf('noto-sans', [
    'latin',
    'vietnamese',
    'latin-ext',
    'greek',
    'greek-ext',
    'cyrillic',
    'cyrillic-ext',
    'devanagari',
  ]),
  ...['arabic', 'hebrew', 'thai', 'bengali', 'tamil'].map((script) =>
    filesOf(`noto-sans-${script}`, [script]),
  ),
  // Arrows, ticks and signs such as ≥.
  filesOf('noto-sans-math', ['latin']),
  filesOf('noto-sans-jp', ['japanese']),
  filesOf('noto-sans-sc', ['chinese-simplified']),
  filesOf('noto-sans-kr', ['korean']),
];

export const MARGIN = 72;
