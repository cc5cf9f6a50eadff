import { spell } from '#domain/place/spelling.ts';
import { offers } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';

/** The wording that the page and the PDF share. */
const ALL = [
  {
    id: 'outcomes',
    title: 'Outcomes',
    method: 'Your baseline against the latest figure that you logged.',
    empty: 'No outcome is set yet.',
  },
  {
    id: 'brand',
    title: 'Brand score',
    method: 'Your first assessment against your latest.',
    empty: 'No brand assessment has been taken yet.',
  },
  {
    id: 'practice',
    title: 'Practice',
    method: spell`Your first days against as many of your latest, up to a fortnight of each.`,
    empty: 'It takes a week of membership to compare.',
  },
  {
    id: 'recovery',
    title: 'Recovery',
    method: 'The mean of your first readings against your latest, up to 14 of each.',
    empty: 'It takes six nights or check-ins to compare.',
  },
] as const;

const PARTS: Record<string, Part> = { brand: 'brand-score', recovery: 'recovery' };

export const SECTIONS = ALL.filter(({ id }) => offers(PARTS[id]));
