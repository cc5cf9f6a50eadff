import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** PDFKit cannot embed the site's variable fonts, so these are fixed cuts of the same families. */
const CUTS = {
  heading: ['fraunces', '400-normal'],
  text: ['figtree', '400-normal'],
  italic: ['figtree', '400-italic'],
  bold: ['figtree', '600-normal'],
} as const;

export type Face = keyof typeof CUTS;

/** The deployed function has its fonts beside it. Everything else runs from the project's root. */
function filesOf(subset: string): Record<Face, string> {
  const files = Object.entries(CUTS).map(([face, [family, cut]]) => {
    const name = `${family}-${subset}-${cut}.woff`;
    const shipped = resolve(import.meta.dirname, 'fonts', name);
    return [face, existsSync(shipped) ? shipped : resolve('node_modules/@fontsource', family, 'files', name)];
  });
  return Object.fromEntries(files) as Record<Face, string>;
}

export const FONT = filesOf('latin');

/** For letters such as Ł, ş and ŵ, which the first files lack. */
export const EXTENDED_FONT = filesOf('latin-ext');

export const MARGIN = 72;
