import { expect } from 'vitest';
import { revenueTotal } from '#domain/members/account/tally.ts';
import { olderPrices, payments } from '#functions/features/members/billing/collections.ts';
import { readTotals } from '#platform/store/totals.ts';

const CURRENCIES = ['gbp', 'jpy', 'usd'];
const MONTHS = { day: 12 / 365, week: 12 / 52, month: 1, year: 12 };

async function suspendedCustomers(db) {
  const { docs } = await db.collection('members').where('suspended', '==', true).get();
  const accounts = await Promise.all(docs.map(({ id }) => db.doc(`billingAccounts/${id}`).get()));
  return accounts.map((account) => account.get('customerId'));
}

/** The business's money, worked out from the stand-in's own records and by none of the product's rules. */
async function chargedByStripe({ stripe: { state, now }, db }) {
  const placed = (await olderPrices.in(db).get()).docs.filter(
    (one) => !['none', 'undecided'].includes(one.get('plan')),
  );
  const memberships = state.subscriptions.filter(
    ({ price }) => price.product.startsWith('kokoro_plan_') || placed.some(({ id }) => id === price.id),
  );
  const paidOn = ({ id }) =>
    state.invoices.filter(({ subscription, payment }) => subscription === id && payment);
  // A member's own pause counts until the time that they paid for is over, unless they are suspended too.
  const suspended = await suspendedCustomers(db);
  const isPaidUp = (one) =>
    now() < Number(one.metadata?.kokoro_pause?.split(' ')[0]) && !suspended.includes(one.customer);
  const paying = memberships.filter(
    (one) =>
      ['active', 'past_due'].includes(one.status) &&
      (!one.pause_collection || isPaidUp(one)) &&
      paidOn(one).length > 0,
  );
  function nextCharge({ price, quantity = 1, discount, current_period_end }) {
    const full = price.unit_amount * quantity;
    const applies = discount && current_period_end < (discount.end ?? Infinity);
    return full - (applies ? (discount.amount_off ?? Math.round((full * discount.percent_off) / 100)) : 0);
  }
  const lastCharge = ({ id, price }) =>
    state.invoices.findLast(
      (one) =>
        one.subscription === id &&
        one.price === price.id &&
        !one.proration &&
        one.total + (one.discount ?? 0) > 0,
    )?.total;
  function monthly(one) {
    const { interval, interval_count = 1 } = one.price.recurring;
    const charge = (one.cancel_at ? lastCharge(one) : undefined) ?? nextCharge(one);
    return Math.round(charge / (MONTHS[interval] * interval_count));
  }
  const isSale = ({ customer, payment, metadata }) =>
    payment && (metadata?.order_id || state.sales.some((one) => one.customer === customer));
  const entries = [...memberships.flatMap(paidOn), ...state.invoices.filter(isSale)].map(
    ({ total, currency, payment: { payment_intent, amount_refunded, dispute } }) => [
      payment_intent,
      {
        amount: total,
        currency,
        refunded: amount_refunded,
        withheld: dispute && dispute.status !== 'won' ? total : 0,
      },
    ],
  );
  return {
    payments: Object.fromEntries(entries),
    monthlyRevenue: CURRENCIES.map((currency) =>
      paying.reduce((sum, one) => sum + (one.price.currency === currency ? monthly(one) : 0), 0),
    ),
  };
}

async function inTheBooks({ db }) {
  const entries = (await payments.in(db).get()).docs.map((one) => {
    const { amount, currency, refunded, dispute } = one.data();
    return [one.id, { amount, currency, refunded, withheld: dispute?.withheld ?? 0 }];
  });
  const total = await readTotals(db);
  return {
    payments: Object.fromEntries(entries),
    monthlyRevenue: CURRENCIES.map((currency) => total(revenueTotal(currency))),
  };
}

/** Every payment, refund and dispute, and the monthly revenue. Call `settle` first, on a world from `newBillingWorld`. */
export async function expectBooksToEqualStripes(world) {
  expect(await inTheBooks(world), 'the books, against what Stripe charged').toEqual(
    await chargedByStripe(world),
  );
}
