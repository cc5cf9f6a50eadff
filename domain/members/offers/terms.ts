import * as z from 'zod';

const givesSchema = z.object({
  sessions: z.int(),
  /** With null, they are for any type of session that takes a credit. */
  sessionType: z.string().nullable(),
  /** How long the sessions and the course last. A course may have no end. */
  validMonths: z.int().nullable(),
  plan: z.string().nullable(),
  planMonths: z.int(),
  course: z.string().nullable(),
  /** In an offer it is an event's title. By the time of a purchase it is the id of the next of that name. */
  event: z.string().nullable(),
  /** The id of the template of the engagement that buying it starts. */
  engagement: z.string().nullable().default(null),
  /** The id of the agreement that the buyer signs before they book. */
  agreement: z.string().nullable().default(null),
});
export type Gives = z.output<typeof givesSchema>;

export const NOTHING: Gives = {
  sessions: 0,
  sessionType: null,
  validMonths: null,
  plan: null,
  planMonths: 0,
  course: null,
  event: null,
  engagement: null,
  agreement: null,
};

/** What is being sold, and for how much. A purchase keeps its own copy, so a later edit changes nothing bought. */
export const termsSchema = z.object({
  offerId: z.string(),
  name: z.string(),
  currency: z.string(),
  price: z.int(),
  /** Monthly and equal. Together they may come to more than the price. */
  instalments: z.object({ count: z.int(), amount: z.int() }).nullable(),
  gives: givesSchema,
  /** When it takes place, if it is for one moment. */
  at: z.date().nullish(),
});
export type Terms = z.output<typeof termsSchema>;

export const PAY_BY = ['once', 'instalments'] as const;
export type PayBy = (typeof PAY_BY)[number];

export const MOST_INSTALMENTS = 24;

/** What is charged, and how many times. */
export function chargesOf(
  { price, instalments }: Pick<Terms, 'price' | 'instalments'>,
  payBy: PayBy,
): { count: number; amount: number } {
  return (payBy === 'instalments' && instalments) || { count: 1, amount: price };
}
