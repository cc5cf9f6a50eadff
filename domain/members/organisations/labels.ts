import { plural } from '#domain/text/counts.ts';

/** How an order's invoice stands. */
export const STANDINGS = {
  issuing: 'Being issued',
  unpaid: 'Unpaid',
  overdue: 'Overdue',
  paid: 'Paid',
  'paid-outside': 'Paid outside Stripe',
  void: 'Void',
  refunded: 'Refunded',
  'charged-back': 'Charged back',
};

export type Standing = keyof typeof STANDINGS;

export function isOwed({ standing }: { standing: Standing }): boolean {
  return standing === 'unpaid' || standing === 'overdue';
}

/** What an order gives, such as "10 seats on Mind Path, with 4 sessions each". */
export function describeOrder(order: {
  seats: number;
  planName: string;
  sessions: number;
  sharing: 'each' | 'pool';
}): string {
  const { seats, planName, sessions, sharing } = order;
  const given = `${plural(sessions, 'session')} ${sharing === 'each' ? 'each' : 'to share'}`;
  if (seats === 0) return given;
  return `${plural(seats, 'seat')} on ${planName}${sessions > 0 ? `, with ${given}` : ''}`;
}

/** What somebody is told before they take a seat, and can read again in Settings. */
export const COMPANY_SEES = [
  'That you have a seat, under the name and address by which it invited you',
  'How many sessions you attended or missed, of those that it pays for',
  'Any goals and progress that you choose to show it, in words that you have approved',
  'Any agreement that you sign with it as your sponsor, with your name as it is there',
];
export const COMPANY_NEVER_SEES = [
  'Anything else that you write, say, ask or record here, or what a session is about',
  'Your health data, or when and how much you use the site',
  'Any plan or session of your own, or a later change of your name or address',
];

/** A figure about fewer people than this could be read as one person's. */
export const SMALLEST_GROUP = 5;

/** In characters. They are read in a list of people. */
export const LONGEST_GOALS = 600;
export const LONGEST_PROGRESS = 3000;
