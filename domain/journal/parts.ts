export const JOURNAL_PARTS = ['heart', 'mind', 'spirit', 'integration'] as const;
export type JournalPart = (typeof JOURNAL_PARTS)[number];
export type Parts = Record<JournalPart, string>;

export const BLANK: Parts = { heart: '', mind: '', spirit: '', integration: '' };

export function writtenParts(parts: Parts): JournalPart[] {
  return JOURNAL_PARTS.filter((part) => parts[part].trim());
}

/** Two versions of an entry as one, with nothing lost: where neither holds the other, theirs comes first. */
export function keepBoth(theirs: Parts, mine: Parts): Parts {
  const join = (a: string, b: string): string => (b.includes(a) ? b : a.includes(b) ? a : `${a}\n\n${b}`);
  return Object.fromEntries(JOURNAL_PARTS.map((part) => [part, join(theirs[part], mine[part])])) as Parts;
}
