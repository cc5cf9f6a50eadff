import * as z from 'zod';
import { paidFor } from '#domain/members/billing/paid-for.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf } from '#platform/store/paging.ts';
import { searchPage, searchQuery } from '#platform/store/search.ts';
import { payerTexts, paymentRecordSchema, payments, type PaymentRecord } from './collections.ts';

export const paymentRow = paymentRecordSchema
  .omit({ subscriptionId: true, mode: true })
  .extend({ id: z.string(), paidFor: z.string() });

export function asRow<Payment extends PaymentRecord>(
  { pricing }: Dependencies['catalogue'],
  payment: Payment,
): Payment & { paidFor: string } {
  const { sale, plan } = payment;
  return {
    ...payment,
    paidFor: paidFor({ kind: sale?.kind ?? 'membership', item: plan ?? '', name: sale?.name ?? '' }, pricing),
  };
}

export const listPayments = defineRoute({
  endpoint: 'GET /api/admin/payments',
  summary: 'Payments, or only those with a refund or a dispute, newest first',
  access: 'admin',
  query: searchQuery.extend({ show: z.enum(['all', 'refunds', 'disputes']).default('all') }),
  reply: pageOf(paymentRow),
  async handle({ db, catalogue }, { query }) {
    const all = payments.in(db);
    const list = {
      all,
      refunds: all.where('hasRefund', '==', true),
      disputes: all.where('hasDispute', '==', true),
    }[query.show];
    const page = await searchPage(list, 'paidAt', query, payerTexts);
    return { ...page, items: page.items.map((payment) => asRow(catalogue, payment)) };
  },
});
