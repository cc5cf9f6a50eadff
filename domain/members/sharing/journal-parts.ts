import { NAMES } from '#business';

export const JOURNAL_PARTS = ['heart', 'mind', 'spirit', 'integration'] as const;
export type JournalPart = (typeof JOURNAL_PARTS)[number];
export type Parts = Record<JournalPart, string>;

export const PART_NAMES: Record<JournalPart, string> = { ...NAMES, integration: 'Integration' };

export const BLANK: Parts = { heart: '', mind: '', spirit: '', integration: '' };

export function writtenParts(parts: Parts): JournalPart[] {
  return JOURNAL_PARTS.filter((part) => parts[part].trim());
}
