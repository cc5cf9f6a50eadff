import * as z from 'zod';
import { sumByCurrency } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { mailingLinks } from './links.ts';
import { readTally } from './tallies.ts';

/** Each figure is a number of people. */
export const resultsSchema = z.object({
  sent: z.int(),
  /** Known only from a mail service's webhook, as complaints and later bounces are. */
  delivered: z.int(),
  bounced: z.int(),
  complained: z.int(),
  unsubscribed: z.int(),
  clicked: z.int(),
  links: z.array(z.object({ id: z.string(), url: z.string(), label: z.string(), clicked: z.int() })),
  trials: z.int(),
  revenue: z.array(moneySchema),
});

/** A broadcast keeps its own count of those that were `sent` and `refused`. */
export async function readResults(
  { db, catalogue }: Dependencies,
  mailing: string,
  own: { sent?: number; refused?: number } = {},
): Promise<z.output<typeof resultsSchema>> {
  const [counts, links] = await Promise.all([
    readTally(db, mailing),
    mailingLinks.in(db).where('mailing', '==', mailing).get(),
  ]);
  const { sent = 0, refused = 0 } = { ...counts, ...own };
  const { delivered = 0, bounced = 0, complained = 0, unsubscribed = 0, clicked = 0, trials = 0 } = counts;
  const sums = Object.entries(counts).flatMap(([name, amount]) => {
    const [figure, currency = ''] = name.split(':');
    return figure === 'revenue' ? { amount, currency } : [];
  });
  return {
    ...{ sent, delivered, complained, unsubscribed, clicked, trials },
    bounced: bounced + refused,
    links: links.docs
      .map((link) => ({ ...link.data(), id: link.id, clicked: counts[`link:${link.id}`] ?? 0 }))
      .sort((a, b) => b.clicked - a.clicked),
    revenue: sumByCurrency(sums, catalogue.pricing.currency),
  };
}
