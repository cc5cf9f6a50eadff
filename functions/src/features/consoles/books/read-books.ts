import * as z from 'zod';
import { figuresBetween, ledgerSchema, ledgersOf } from '#domain/consoles/books/books.ts';
import { monthOf, monthsBetween } from '#domain/consoles/overview/counts.ts';
import { sumByCurrency } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { companyOrders } from '#functions/features/members/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { formats } from '#platform/store/migrate.ts';
import { readMonths } from '../overview/monthly-counts.ts';
import { bookEarlierJob, bookMonths } from './count-payments.ts';
import { readNames } from './names.ts';
import { periodSchema, requirePeriod } from './period.ts';

export const readBooks = defineRoute({
  endpoint: 'GET /api/admin/books',
  summary: 'A period’s revenue: recurring and one-off, by offer or plan, by company and by coach',
  access: 'admin',
  query: periodSchema,
  reply: z.object({
    from: z.string(),
    to: z.string(),
    today: z.string(),
    ledgers: z.array(ledgerSchema),
    /** Companies' invoices that were marked as paid. Stripe took no money for them, so no ledger has them. */
    paidOutside: z.array(moneySchema),
    /** Payments from before the books were kept are still being counted. */
    isCounting: z.boolean(),
  }),
  async handle(dependencies, { query }) {
    const { db, catalogue } = dependencies;
    const own = catalogue.pricing.currency;
    const { start, end, ...period } = requirePeriod(dependencies, query);
    const { from, to } = period;
    const [counts, counted, outside] = await Promise.all([
      readMonths(db, monthsBetween(monthOf(from), monthOf(to)), bookMonths),
      formats.in(db).doc(bookEarlierJob.name).get(),
      companyOrders.in(db).where('paidOutside.at', '>=', start).where('paidOutside.at', '<', end).get(),
    ]);
    const figures = figuresBetween(counts, from, to);
    const marked = outside.docs
      .map((order) => order.data())
      .map(({ currency, paidOutside }) => ({ currency, amount: paidOutside?.amount ?? 0 }));
    return {
      ...period,
      ledgers: ledgersOf(figures, own, await readNames(dependencies, figures)),
      paidOutside: sumByCurrency(marked, own).filter(({ amount }) => amount > 0),
      isCounting: !counted.exists,
    };
  },
});
