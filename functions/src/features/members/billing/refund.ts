import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { formatMoney } from '#domain/money/money.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { requireMoney, smallestStep } from '#domain/money/written-money.ts';
import { audit } from '#platform/audit.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams } from '#platform/store/records.ts';
import { refundPart } from '#providers/stripe/changes.ts';
import { payments } from './collections.ts';
import { syncPayment } from './sync.ts';

export const refund = defineRoute({
  endpoint: 'POST /api/admin/payments/{id}/refunds',
  summary: 'Refund all or part of a payment. The subscription carries on',
  access: 'admin',
  params: idParams,
  body: z.object({
    amount: writtenMoney,
    refundedBefore: z.int().meta({
      description: 'In the currency’s smallest unit, as staff saw it, so that a repeat refunds nothing.',
    }),
  }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { amount: written, refundedBefore } }) {
    const { db, stripe } = dependencies;
    const reference = payments.in(db).doc(id);
    await syncPayment(dependencies, id);
    const payment = (await reference.get()).data();
    if (!payment) throw new ApiError('not_found', 'There is no such payment.');
    if (payment.dispute?.refundable === false) {
      throw new ApiError(
        'conflict',
        'This payment is disputed, so the bank decides who has it. It cannot be refunded.',
      );
    }
    if (payment.refunded !== refundedBefore) {
      const total = formatMoney(payment.refunded, payment.currency);
      throw new ApiError(
        'conflict',
        `${total} of this payment is now refunded. Refresh before refunding more.`,
      );
    }
    const { currency } = payment;
    const most = payment.amount - payment.refunded;
    if (most === 0) {
      const message = 'This payment is already refunded in full';
      throw new ApiError('invalid', message, { amount: message });
    }
    const amount = requireMoney({ name: 'amount', label: 'The refund' }, written, {
      currency,
      least: smallestStep(currency),
      most,
    });

    const key = hashId('refund', id, refundedBefore, amount);
    await refundPart(stripe, id, amount, key);
    await db.runTransaction(async (transaction) => {
      const { memberId } = payment;
      const subject = memberId ? members.in(db).doc(memberId).path : reference.path;
      const details = { amount, currency, payment: id };
      audit(
        dependencies,
        transaction,
        { actor: caller.id, action: 'billing.refunded', subject, details },
        key,
      );
    });
    await syncPayment(dependencies, id);
    return {};
  },
});
