import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { MOST_STATEMENTS, type ThreeSixty } from './questionnaire.ts';
import { GROUPS, TOP_RATING, type Group, type Relation } from './rules.ts';

/** One for each statement, in order through the themes. Null is “cannot say”. */
export const ratingsSchema = z.array(z.int().min(1).max(TOP_RATING).nullable()).max(MOST_STATEMENTS);
export type Ratings = z.output<typeof ratingsSchema>;

/** What one colleague sent. It has no name, id or time. */
export const sheetSchema = z.object({
  group: z.enum([...(Object.keys(GROUPS) as Group[]), 'alone']),
  ratings: ratingsSchema,
  comments: z.array(z.string()),
});
export type Sheet = z.output<typeof sheetSchema>;

export function requireRatings({ themes }: ThreeSixty, ratings: Ratings): void {
  const { length } = themes.flatMap(({ statements }) => statements);
  if (ratings.length !== length)
    throw new ApiError('invalid', `There are ${length} statements, and each needs a rating or null.`);
  if (!ratings.some(Boolean)) throw new ApiError('invalid', 'Please rate at least one statement.');
}

/** A manager stands alone only by their own choice, and a round has room for one who does. */
export function groupFor(relation: Relation, agreesToStandAlone: boolean, sheets: Sheet[]): Sheet['group'] {
  if (relation === 'peer' || relation === 'report') return relation;
  const isAlone = relation === 'manager' && agreesToStandAlone;
  return isAlone && sheets.every(({ group }) => group !== 'alone') ? 'alone' : 'rest';
}

/** They are kept in an order that says nothing of when each came. */
export function withSheet(sheets: Sheet[], sheet: Sheet): Sheet[] {
  const key = ({ group, ratings, comments }: Sheet): string => JSON.stringify([group, ratings, comments]);
  return [...sheets, sheet].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
