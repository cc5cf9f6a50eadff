export const RELATIONS = {
  peer: 'Peer',
  report: 'Reports to me',
  manager: 'My manager',
  other: 'Somebody else',
} as const;
export type Relation = keyof typeof RELATIONS;

/** Those whose ratings are averaged together. */
export const GROUPS = { peer: 'Peers', report: 'Direct reports', rest: 'Everybody else' } as const;
export type Group = keyof typeof GROUPS;

export const TOP_RATING = 5;
export const FEWEST_IN_AN_AVERAGE = 3;
/** In one round, with those who were taken off it. */
export const MOST_RATERS = 20;
/** So that a full round fits in one document. */
export const LONGEST_COMMENT = 1500;

export const DAYS_OPEN = 21;
/** Given once, to a round that is short of answers. */
export const EXTRA_DAYS = 14;
/** From each rater's invitation. */
export const REMINDER_DAYS = [4, 11];
/** Nearer than this, people would answer alike, and two rounds would differ by one rater's answers. */
export const DAYS_BETWEEN_ROUNDS = 28;
