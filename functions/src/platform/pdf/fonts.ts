import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { FACES, FALLBACKS, FONT, type Face } from './theme.ts';

const opened = new Map<string, Font>();

function covers(file: string, text: string): boolean {
  const font = opened.get(file) ?? (create(readFileSync(file)) as Font);
  opened.set(file, font);
  return [...text].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

/** A word is kept in one family where it can be. This gives the font file for each of its UTF-16 units. */
export function fontsFor(word: string, face: Face): string[] {
  if (covers(FONT[face], word)) return Array<string>(word.length).fill(FONT[face]);
  const families = [FACES[face], ...FALLBACKS];
  const letters = word.match(/\p{L}/gu) ?? [];
  const family = families.find((files) =>
    letters.every((letter) => files.some((file) => covers(file, letter))),
  );
  const files = [...(family ?? []), ...families.flat()];
  // A letter and its marks must come from one file, or the marks would not find their place.
  return (word.match(/[^][\p{M}\u200C]*/gu) ?? []).flatMap((cluster) => {
    const [first = ''] = cluster;
    const file = files.find((one) => covers(one, cluster)) ?? files.find((one) => covers(one, first));
    return Array<string>(cluster.length).fill(file ?? FONT[face]);
  });
}
