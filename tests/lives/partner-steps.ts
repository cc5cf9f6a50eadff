import { expect } from 'vitest';
import { codes, codeUses } from '#functions/features/members/codes/collections.ts';
import { purchases } from '#functions/features/members/public.ts';
import { commissions, partners, payouts } from '#functions/features/sales/affiliates/collections.ts';
import { newAccount } from '../support/stack.ts';
import { purchaseSteps } from './purchase-steps.ts';

const pick = (list, choice) => list[choice % list.length];
const sum = (list, figure) => list.reduce((total, one) => total + figure(one), 0);

async function becomesAPartner(town, person, choice) {
  const { admin } = town.staff;
  const { name, email } = person;
  await town.write(person, 'enquiry', (audience) =>
    town.attempt('POST /api/affiliate-applications', undefined, {
      name,
      email,
      website: 'example.com',
      audience,
    }),
  );
  for (const { id, email: theirs } of (await town.attempt('GET /api/admin/affiliate-applications', admin))
    .items)
    if (theirs === email)
      await town.attempt(`PUT /api/admin/affiliate-applications/${id}/decision`, admin, {
        approved: choice % 7 > 0,
        percent: pick([20, 33.33], choice),
      });
}

async function aCode(town, choice) {
  const code = pick(['HALF', 'FREE'], choice);
  const terms = { name: code, percent: code === 'HALF' ? 50 : 100, months: 2, appliesTo: 'both', cap: 2 };
  await town.attempt('POST /api/admin/codes', town.staff.admin, terms);
  return code;
}

async function paysWithACode(town, person, choice) {
  const code = await aCode(town, choice);
  const order = { plan: 'mind', interval: pick(['month', 'month', 'year'], choice), code };
  const checkout = await town.attempt('POST /api/billing/checkout', person.account, order);
  if (!checkout || choice % 5 === 0) return;
  await town.world.submit(checkout.url, { card: 'good' });
  person.hasPaid = true;
}

/** Each is given a person who has an account. */
export const pauseAndPartnerSteps = {
  becomesAPartner,
  paysWithACode,

  async pausesResumesOrLeaves(town, person, choice) {
    if (choice % 4 === 0) return void (await town.attempt('DELETE /api/billing/pause', person.account));
    const request = choice % 4 === 1 ? 'POST /api/billing/leave' : 'PUT /api/billing/pause';
    const marker = await town.write(person, 'feedback', (comment) =>
      town.attempt(request, person.account, { months: 1 + (choice % 3), reason: 'other', comment }),
    );
    // It goes when the pause is called off, or when they say something else.
    marker.isStored = false;
  },
};

export const referralSteps = {
  async arrivesThroughALink(town, person, choice) {
    const { items } = await town.attempt('GET /api/admin/partners', town.staff.admin);
    if (person.account || items.length === 0) return;
    person.account = await newAccount(person.name, person.email);
    const signUp = { name: person.name, plan: 'spirit', partnerTag: pick(items, choice).tag };
    await town.attempt('POST /api/account', person.account, signUp);
    await paysWithACode(town, person, 6);
  },

  async buysThroughALink(town, person, choice) {
    const { items } = await town.attempt('GET /api/admin/partners', town.staff.admin);
    const code = await aCode(town, Number(choice % 7 < 2));
    await purchaseSteps.buysAnOffer(town, person, choice, {
      code,
      partnerTag: pick(items, choice)?.tag ?? '',
    });
  },

  async partnersArePaidOrLetGo(town, _person, choice) {
    const { admin } = town.staff;
    for (const { id, balances } of (await town.attempt('GET /api/admin/partners', admin)).items) {
      if (choice % 6 === 0) await town.attempt(`POST /api/admin/partners/${id}/end`, admin);
      for (const { owed: amount, currency, paid: paidBefore } of balances.filter(({ owed }) => owed > 0))
        await town.attempt(`POST /api/admin/partners/${id}/payouts`, admin, { amount, currency, paidBefore });
    }
  },
};

/** Each commission is its share of what Stripe has kept, each balance is their sum, and no code is over its cap. */
export async function commissionAndCodesAddUp({ world }) {
  const [earned, paidOut, uses, holders, made] = await Promise.all([
    ...[commissions, payouts, codeUses].map(world.stored),
    ...[partners, codes].map((collection) => collection.in(world.db).get()),
  ]);
  for (const { paymentId, percent, amount } of earned) {
    const { total, payment } = world.stripe.state.invoices.find(
      (one) => one.payment?.payment_intent === paymentId,
    );
    const kept = payment.dispute && payment.dispute.status !== 'won' ? 0 : total - payment.amount_refunded;
    expect(Math.abs(amount - (kept * percent) / 100), 'a commission, against its payment').toBeLessThan(1);
  }
  for (const partner of holders.docs)
    for (const { currency, waiting, owed, paid } of partner.data().balances) {
      const theirs = (list) =>
        sum(list, (one) => (one.partnerId === partner.id && one.currency === currency ? one.amount : 0));
      expect([waiting + owed + paid, paid], 'a partner’s balance').toEqual([theirs(earned), theirs(paidOut)]);
    }
  for (const purchase of (await purchases.in(world.db).where('state', '==', 'paid').get()).docs) {
    const { offerId, price } = purchase.data().terms;
    const usual = world.dependencies.catalogue.offers.find((offer) => offer.offerId === offerId)?.price;
    const use = (await codeUses.in(world.db).doc(purchase.id).get()).data();
    expect(use?.state, 'the use behind a lower price').toBe(price < usual ? 'used' : undefined);
  }
  for (const code of made.docs) {
    const { used, held, cap } = code.data();
    const count = (state) => sum(uses, (use) => Number(use.code === code.id && use.state === state));
    expect([used, held], `the uses of ${code.id}`).toEqual([count('used'), count('held')]);
    expect(used + held).toBeLessThanOrEqual(cap ?? Infinity);
  }
}
