import * as z from 'zod';
import type { Entry } from '#domain/consoles/books/books.ts';
import { decimalsOf, inMainUnit } from '#domain/money/money.ts';
import { companyOrders, payments, type PaymentRecord } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageQuery, readPage } from '#platform/store/paging.ts';
import { readEach } from '#platform/store/records.ts';
import { entryOf } from './count-payments.ts';
import { readNames, type Names } from './names.ts';
import { periodSchema, requirePeriod } from './period.ts';

const PAGE = 500;

interface Row extends Entry {
  payment: PaymentRecord & { id: string };
  /** For a company's payment. */
  order?: { invoice: { number: string } | null; poNumber: string };
}

const figure = (amount: number, currency: string): string =>
  inMainUnit(amount, currency).toFixed(decimalsOf(currency));

const COLUMNS: Record<string, (row: Row, names: Names) => string | undefined> = {
  Date: ({ date }) => date,
  'Stripe payment': ({ payment }) => payment.id,
  Revenue: ({ kind }) => (kind === 'membership' ? 'Recurring' : 'One-off'),
  For: (row, { paidFor }) => paidFor(row),
  Company: ({ kind, name }) => (kind === 'company' ? name : ''),
  Invoice: ({ order }) => order?.invoice?.number,
  'PO number': ({ order }) => order?.poNumber,
  Customer: ({ payment }) => payment.payer?.name,
  Email: ({ payment }) => payment.payer?.email,
  Coach: ({ kind, coachId }, { coachOf }) => (kind === 'company' ? '' : coachOf(coachId).name),
  Currency: ({ currency }) => currency.toUpperCase(),
  Paid: ({ paid, currency }) => figure(paid, currency),
  Refunded: ({ refunded, currency }) => figure(refunded, currency),
  Disputed: ({ disputed, currency }) => figure(disputed, currency),
  Kept: ({ paid, refunded, disputed, currency }) => figure(paid - refunded - disputed, currency),
  Dispute: ({ payment }) => payment.dispute?.status,
};

export const exportBooks = defineRoute({
  endpoint: 'POST /api/admin/books/export',
  summary:
    'A page of a period’s payments, oldest first, as cells. Asking for the first is recorded in the audit log.',
  access: 'admin',
  body: periodSchema.extend({ cursor: pageQuery.shape.cursor }),
  reply: z.object({
    headings: z.array(z.string()),
    rows: z.array(z.array(z.string())),
    nextCursor: z.string().nullable(),
  }),
  async handle(dependencies, { caller, body: { cursor, ...asked } }) {
    const { db, catalogue } = dependencies;
    const { from, to, start, end } = requirePeriod(dependencies, asked);
    if (!cursor)
      await db.runTransaction(async (transaction) =>
        audit(dependencies, transaction, {
          actor: caller.id,
          action: 'books.exported',
          subject: 'payments',
          details: { from, to },
        }),
      );
    const inPeriod = payments.in(db).where('paidAt', '>=', start).where('paidAt', '<', end);
    const { items, nextCursor } = await readPage(inPeriod, 'paidAt', { cursor, limit: PAGE }, 'asc');
    const orders = await readEach(
      db,
      items.flatMap(({ sale }) => (sale?.kind === 'company' ? companyOrders.in(db).doc(sale.id) : [])),
    );
    const rows = items.map((payment) => ({
      ...entryOf(payment, catalogue.site.timeZone),
      payment,
      order: orders.find(({ id }) => id === payment.sale?.id),
    }));
    const names = await readNames(dependencies, rows);
    return {
      headings: Object.keys(COLUMNS),
      rows: rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row, names) ?? '')),
      nextCursor,
    };
  },
});
