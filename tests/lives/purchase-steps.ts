import { expect } from 'vitest';
import { inMainUnit } from '#domain/money/money.ts';
import { creditEntries, creditLots } from '#functions/features/members/credits/collections.ts';
import { purchases } from '#functions/features/members/offers/collections.ts';
import { payInvoice } from '#local/stripe/billing.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { order, saleAtStripe } from '../support/offers.ts';
import { PASSWORD, signedInAgain } from '../support/stack.ts';

const pick = (list, choice) => list[choice % list.length];
const sum = (list, figure) => list.reduce((total, one) => total + figure(one), 0);

const OFFERS = [
  ['season-of-coaching', 'once'],
  ['season-of-coaching', 'instalments'],
  ['orchard-bundle', 'instalments'],
  ['crew-course', 'once'],
];

async function aSale({ world, staff, attempt }, choice) {
  const purchase = pick((await attempt('GET /api/admin/purchases', staff.admin)).items, choice);
  return purchase && { ...purchase, ...saleAtStripe(world, purchase.id) };
}

export const purchaseSteps = {
  /** `link` is the code and the partner's tag that they came with, if any. */
  async buysAnOffer({ world, attempt }, person, choice, link = {}) {
    const [offer, payBy] = pick(OFFERS, choice);
    const { account: as, name, email } = person;
    const { url, token } = await order(
      world,
      { offer, ...link },
      { payBy, ...(as ? { as } : { name, email }) },
    );
    if (!url || choice % 5 === 0) return;
    await world.submit(url, { card: choice % 3 ? 'good' : 'lapsing' });
    if (as || (await attempt('POST /api/purchases/outcome', undefined, { token })).account !== 'new') return;
    await attempt('POST /api/purchases/password', undefined, { token, password: PASSWORD });
    const { uid: id } = await world.dependencies.auth.getUserByEmail(email);
    person.account = await signedInAgain({ id, name, email, password: PASSWORD });
  },

  async aPurchaseIsRefundedOrDisputed(town, _person, choice) {
    const invoice = (await aSale(town, choice))?.paid.at(-1);
    if (!invoice) return;
    const { payment_intent, amount_refunded, dispute: opened } = invoice.payment;
    if (opened?.status === 'needs_response')
      return dispute(town.world.stripe, invoice, pick(['won', 'lost'], choice));
    if (opened || amount_refunded === invoice.total) return;
    if (choice % 3 === 0 && amount_refunded === 0) return dispute(town.world.stripe, invoice);
    const amount = choice % 2 && amount_refunded === 0 ? invoice.total / 2 : invoice.total - amount_refunded;
    await town.attempt(`POST /api/admin/payments/${payment_intent}/refunds`, town.staff.admin, {
      amount: inMainUnit(Math.floor(amount), invoice.currency),
      refundedBefore: amount_refunded,
    });
  },

  async instalmentsAreSettledOrStopped(town, _person, choice) {
    const sale = await aSale(town, choice);
    const owed = sale?.invoices.find(({ status }) => status === 'open');
    if (owed && choice % 3 > 0) payInvoice(town.world.stripe, owed);
    else if (sale) await town.attempt(`DELETE /api/admin/purchases/${sale.id}/instalments`, town.staff.admin);
  },
};

/** Stripe never takes more than was agreed, each purchase's sessions follow its money, and each ledger adds up. */
export async function purchasesAddUp({ world }) {
  const [bought, lots, entries] = await Promise.all([
    purchases.in(world.db).where('state', '==', 'paid').get(),
    creditLots.in(world.db).get(),
    world.stored(creditEntries),
  ]);
  for (const purchase of bought.docs) {
    const { terms, payBy, paid, returned, memberId, isStopped } = purchase.data();
    const charged = saleAtStripe(world, purchase.id).paid;
    const back = sum(charged, ({ total, payment: { dispute, amount_refunded } }) =>
      dispute && dispute.status !== 'won' ? total : amount_refunded,
    );
    expect([paid, returned], 'a purchase, against Stripe').toEqual([
      sum(charged, ({ total }) => total),
      back,
    ]);
    expect(charged.length).toBeLessThanOrEqual(payBy === 'once' ? 1 : terms.instalments.count);

    const sessions = lots.docs.find(({ id }) => id === purchase.id)?.data().total ?? 0;
    const isWhole = memberId && back === 0 && !isStopped;
    expect(sessions, 'its sessions').toBeLessThanOrEqual(
      paid > 0 && back === paid ? 0 : terms.gives.sessions,
    );
    if (isWhole) expect(sessions, 'its sessions').toBe(terms.gives.sessions);
  }
  for (const lot of lots.docs)
    expect(
      sum(entries, ({ lotId, change }) => (lotId === lot.id ? change : 0)),
      'a ledger, against its balance',
    ).toBe(lot.data().balance);
}
