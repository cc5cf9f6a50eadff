import type Stripe from 'stripe';
import type { Dispute, Payment } from '#domain/members/billing/payments.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { idOf, moment } from './names.ts';

export type FoundPayment = Payment & { id: string };

/** What can happen to a payment after it is made. */
type Fate = Pick<Payment, 'refunded' | 'dispute'>;

function readDispute(dispute: Stripe.Dispute): Dispute {
  const { id, status, amount, balance_transactions, is_charge_refundable, evidence_details } = dispute;
  const isWithheld =
    status === 'lost' || balance_transactions.reduce((sum, move) => sum + move.amount, 0) < 0;
  const isOver = ['won', 'lost', 'warning_closed', 'prevented'].includes(status);
  const withheld = isWithheld && status !== 'won' ? amount : 0;
  return {
    id,
    status: isOver ? (withheld > 0 ? 'lost' : 'won') : 'open',
    withheld,
    refundable: is_charge_refundable,
    respondBy: evidence_details.due_by ? moment(evidence_details.due_by) : null,
  };
}

async function fateOf(stripe: Stripe, id: string, charges: Stripe.Charge[]): Promise<Fate | undefined> {
  const charge = charges.find(({ paid, payment_intent }) => paid && idOf(payment_intent ?? '') === id);
  if (!charge) return undefined;
  const [dispute] = charge.disputed ? (await stripe.disputes.list({ payment_intent: id })).data : [];
  return { refunded: charge.amount_refunded, dispute: dispute ? readDispute(dispute) : null };
}

export async function paymentsOn(
  stripe: Stripe,
  subscriptionId: string,
  invoices: Stripe.Invoice[],
  charges: Stripe.Charge[],
): Promise<FoundPayment[]> {
  const found: FoundPayment[] = [];
  for (const { payment, amount_paid, currency, status_transitions } of invoices.flatMap(
    (one) => one.payments?.data ?? [],
  )) {
    if (!payment.payment_intent || !amount_paid || !status_transitions.paid_at) continue;
    const id = idOf(payment.payment_intent);
    const fate = (await fateOf(stripe, id, charges)) ?? { refunded: 0, dispute: null };
    found.push({
      id,
      subscriptionId,
      amount: amount_paid,
      currency,
      paidAt: moment(status_transitions.paid_at),
      ...fate,
    });
  }
  return found;
}

/** It needs no customer, so it works after theirs is deleted. Undefined if Stripe has no such payment. */
export function readFate(connection: StripeConnection, id: string): Promise<Fate | undefined> {
  return connection.use(async (stripe) => {
    const charges = await stripe.charges.list({ payment_intent: id }).catch(ifMissing);
    return fateOf(stripe, id, charges?.data ?? []);
  });
}

/** Every payment that a customer has made, whatever it was for. */
export function readCharges(connection: StripeConnection, customer: string): Promise<FoundPayment[]> {
  return connection.use(async (stripe) => {
    const charges = await stripe.charges.list({ customer, limit: 100 }).autoPagingToArray({ limit: 10_000 });
    const found: FoundPayment[] = [];
    for (const { status, payment_intent, amount, currency, created } of charges) {
      const id = idOf(payment_intent ?? '');
      const fate = status === 'succeeded' && (await fateOf(stripe, id, charges));
      if (fate) found.push({ id, subscriptionId: null, amount, currency, paidAt: moment(created), ...fate });
    }
    return found;
  });
}
