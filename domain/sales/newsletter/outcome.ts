import * as z from 'zod';
import { moneySchema } from '#domain/money/schema.ts';

/** What became of one message after it was sent. */
export const outcomeSchema = z.object({
  delivered: z.boolean().default(false),
  bounced: z.boolean().default(false),
  complained: z.boolean().default(false),
  unsubscribed: z.boolean().default(false),
  /** Each opening of one of its links, by a person or not. */
  visits: z.array(z.object({ link: z.string(), at: z.date() })).default([]),
  /** The links that a person is judged to have clicked. */
  clicked: z.array(z.string()).default([]),
  trial: z.boolean().default(false),
  /** What was paid and not refunded, by the payment's id. */
  payments: z.record(z.string(), moneySchema).default({}),
});

export type Outcome = z.output<typeof outcomeSchema>;

export type Counts = Record<string, number>;

/** What one message adds to its mailing's results. */
function countsOf(outcome: Outcome): Counts {
  const counts: Counts = {
    // A mail server can take a message and bounce it afterwards.
    delivered: Number(outcome.delivered && !outcome.bounced),
    bounced: Number(outcome.bounced),
    complained: Number(outcome.complained),
    unsubscribed: Number(outcome.unsubscribed),
    clicked: Number(outcome.clicked.length > 0),
    trials: Number(outcome.trial),
  };
  for (const link of outcome.clicked) counts[`link:${link}`] = 1;
  for (const { amount, currency } of Object.values(outcome.payments))
    counts[`revenue:${currency}`] = (counts[`revenue:${currency}`] ?? 0) + amount;
  return counts;
}

/** What to add to the results, so that news which arrives twice adds nothing. */
export function countsBetween(before: Outcome, after: Outcome): Counts {
  const [was, is] = [countsOf(before), countsOf(after)];
  const moves = Object.keys({ ...was, ...is }).map(
    (name) => [name, (is[name] ?? 0) - (was[name] ?? 0)] as const,
  );
  return Object.fromEntries(moves.filter(([, amount]) => amount !== 0));
}
