import { plural } from '#domain/text/counts.ts';
import { isEveryday } from '#domain/text/everyday-words.ts';
import { holdsSearch } from '#domain/text/search-words.ts';
import { capitalise, slugify } from '#domain/text/words.ts';
import type { BriefLine } from './line.ts';

export interface Entry {
  date: string;
  text: string;
}

const SUGGESTED = 8;

/** The words that recur in the most entries. */
export function suggestThemes(entries: Entry[]): string[] {
  const counts = new Map<string, number>();
  for (const { text } of entries) {
    for (const word of new Set(text.toLowerCase().match(/\p{L}{4,}(?![\p{L}'’])/gu)))
      if (!isEveryday(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count > 1)
    .sort(([a, inA], [b, inB]) => inB - inA || a.localeCompare(b))
    .slice(0, SUGGESTED)
    .map(([word]) => word);
}

export function themeId(theme: string): string {
  return `theme-${slugify(theme)}`;
}

export function holdsTheme(text: string, id: string): boolean {
  return holdsSearch(text, id.slice(themeId('').length));
}

/** A line gives the theme and a count, and never a word of the entries. */
export function themeLines(themes: string[], entries: Entry[]): BriefLine[] {
  return themes.flatMap((theme) => {
    const dates = entries.filter(({ text }) => holdsSearch(text, theme)).map(({ date }) => date);
    if (dates.length === 0) return [];
    const text = `“${capitalise(theme)}” came up in ${plural(dates.length, 'journal entry', 'journal entries')}.`;
    return { id: themeId(theme), kind: 'theme', text, dates: dates.sort().reverse() };
  });
}
