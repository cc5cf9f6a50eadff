import { randomUUID } from 'node:crypto';
import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { billingAccounts } from '#functions/features/members/billing/collections.ts';
import {
  commissions,
  partners,
  payouts,
  referrals,
} from '#functions/features/sales/affiliates/collections.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { withAdmin } from '../../support/console.ts';
import { linkIn } from '../../support/mail-links.ts';
import { buy, order, refundPart, saleAtStripe } from '../../support/offers.ts';
import { apply, decide, newPartner } from '../../support/partners.ts';
import { answering } from '../../support/sessions.ts';
import { newAccount, PASSWORD, signedInAgain, uniqueEmail } from '../../support/stack.ts';

async function withPartner(terms) {
  const world = await withAdmin(await newBillingWorld());
  const partner = await newPartner(world, world.admin, terms);
  async function daysPass(days) {
    world.clock.advanceDays(days);
    await world.settle();
  }
  async function pay(as, fingerprint) {
    const url = await world.checkout(as);
    const { customerId } = (await billingAccounts.in(world.db).doc(as.id).get()).data();
    if (fingerprint)
      world.stripe.state.customers.find(({ id }) => id === customerId).fingerprint = fingerprint;
    await world.submit(url, { card: 'good' });
    await world.settle();
  }
  /** Signs up through the link, lets the trial end, and pays £297 for a month. */
  async function introduce({ email, fingerprint, name = 'Łukasz Buyer' } = {}) {
    const as = await newAccount(name, email);
    await world.call('POST /api/account', { as, body: { name, partnerTag: partner.tag.toUpperCase() } });
    await daysPass(8);
    await pay(as, fingerprint);
    return as;
  }
  const page = async () => (await world.call('GET /api/partner', { as: partner })).body;
  return {
    ...world,
    partner,
    daysPass,
    pay,
    introduce,
    page,
    balance: async () => (await page()).balances[0],
    markPaid: (amount, paidBefore = 0) =>
      world.act(`POST /partners/${partner.id}/payouts`, { amount, currency: 'gbp', paidBefore }),
  };
}

test('an applicant with no account is approved once, chooses a password and lands on their page', async () => {
  const world = await withAdmin();
  const application = await apply(world, world.admin);
  // As an earlier release stored it, and marked it answered.
  await world.db
    .doc(`enquiries/${application.id}`)
    .update({ decision: FieldValue.delete(), status: 'answered' });
  expect((await world.read('/affiliate-applications?status=answered')).items).toMatchObject([
    { decision: null },
  ]);

  const approve = (percent) => decide(world, world.admin, application, { approved: true, percent });
  expect((await approve(0)).body.error.fields.percent).toContain('from 1 to 100');
  expect([(await approve(12.5)).status, (await approve(12.5)).status]).toEqual([200, 200]);
  expect((await decide(world, world.admin, application, { approved: false })).body.error.message).toContain(
    'approved at 12.5%',
  );

  const mail = await world.mailTo(application.email);
  const approvals = mail.filter(({ subject }) => subject.endsWith('is approved'));
  expect(approvals).toHaveLength(1);
  const invitation = mail.find(({ subject }) => subject.endsWith('account is ready'));
  const token = linkIn(invitation, '/set-password').hash.slice(1);
  await world.call('POST /api/account/password/reset', { body: { token, password: PASSWORD } });
  const [{ id }] = (await world.read('/partners')).items;
  await world.db.doc(`members/${id}`).update({ sessionsValidAfter: null });
  const as = await signedInAgain({ email: application.email, password: PASSWORD });
  expect((await world.call('POST /api/account', { as, body: {} })).body.home).toBe('/partner');
  const { body } = await world.call('GET /api/partner', { as });
  expect(body).toMatchObject({ percent: 12.5, months: 12, signUps: 0 });
  expect(approvals[0].text).toContain(body.link);
});

test('a declined applicant is told and gets no account, and staff cannot be partners', async () => {
  const world = await withAdmin();
  const application = await apply(world, world.admin);
  await decide(world, world.admin, application, { approved: false });
  expect((await world.mailTo(application.email)).map(({ subject }) => subject)).toContain(
    'About your affiliate application',
  );
  const own = await apply(world, world.admin, world.admin.email);
  expect((await decide(world, world.admin, own, { approved: true })).body.error.message).toContain('staff');
  expect((await world.read('/users')).items).toEqual([]);
});

test('an approval waits for an account that has not proved the address', async () => {
  const world = await withAdmin();
  const as = await world.newMember();
  const reply = await decide(world, world.admin, await apply(world, world.admin, as.email), {
    approved: true,
  });
  expect(reply.body).toEqual({ outcome: 'waiting', percent: 20 });
  expect((await world.call('GET /api/partner', { as })).status).toBe(403);

  const welcome = (await world.mailTo(as.email)).find(({ text }) => text.includes('/verify-email'));
  const token = linkIn(welcome, '/verify-email').hash.slice(1);
  await world.call('POST /api/account/email/confirm', { body: { token } });
  await world.jobs.sweep();
  expect((await world.call('GET /api/partner', { as })).body.percent).toBe(20);
});

test('commission waits out the guarantee, is paid once, and is reversed in proportion even then', async () => {
  const world = await withPartner();
  const buyer = await world.introduce();
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: 5940, owed: 0 }] });
  await world.daysPass(29);
  expect((await world.act('POST /partners/export')).body.rows).toEqual([]);
  expect((await world.markPaid(5940)).status).toBe(409);

  await world.act(`PUT /partners/${world.partner.id}/rate`, { percent: 10 });
  await world.daysPass(1);
  expect(await world.balance()).toMatchObject({ waiting: 2970, owed: 5940 });
  expect((await world.act('POST /partners/export')).body.rows).toEqual([
    {
      name: 'Sample Partner',
      email: world.partner.email,
      reference: world.partner.tag,
      amount: 5940,
      currency: 'gbp',
    },
  ]);
  const taps = await Promise.all([world.markPaid(5940), world.markPaid(5940), world.markPaid(5940)]);
  expect(taps.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await world.stored(payouts)).toHaveLength(1);
  expect(
    (await world.subjectsTo(world.partner)).filter((one) => one === 'We have paid you £59.40'),
  ).toHaveLength(1);

  const [first, second] = (await world.atStripe(buyer)).paid;
  refund(world.stripe, first.payment.payment_intent, 9900);
  dispute(world.stripe, second);
  await world.settle();
  expect(await world.balance()).toMatchObject({ waiting: 0, owed: -1980, paid: 5940 });
  dispute(world.stripe, second, 'won');
  await world.daysPass(30);
  expect(await world.balance()).toMatchObject({ owed: 990, paid: 5940 });

  const seen = await Promise.all(
    ['partner', 'partner/earnings', 'account/export'].map((path) =>
      world.call(`GET /api/${path}`, { as: world.partner }),
    ),
  );
  expect(seen.map(({ status }) => status)).toEqual([200, 200, 200]);
  for (const secret of [buyer.id, buyer.email, 'Łukasz', first.payment.payment_intent])
    expect(JSON.stringify(seen.map(({ body }) => body))).not.toContain(secret);
});

test('what was exported can be marked paid after more has fallen due', async () => {
  const world = await withPartner();
  await world.introduce();
  await world.daysPass(30);
  await world.act('POST /partners/export');
  await world.daysPass(30);
  expect((await world.markPaid(5940)).status).toBe(200);
  expect((await world.markPaid(11_880)).body.error.message).toContain('has now been paid £59.40');
  expect(await world.balance()).toMatchObject({ owed: 5940, paid: 5940 });
});

test('commission stops when its months are over, or the partnership has ended', async () => {
  const world = await withPartner();
  await partners.in(world.db).doc(world.partner.id).update({ months: 2 });
  await world.introduce();
  await world.daysPass(100);
  expect(await world.balance()).toMatchObject({ waiting: 0, owed: 2 * 5940 });

  await world.introduce();
  await world.daysPass(1);
  await world.act(`POST /partners/${world.partner.id}/end`);
  await world.introduce();
  await world.daysPass(40);
  expect(await world.page()).toMatchObject({ signUps: 2, balances: [{ waiting: 0, owed: 3 * 5940 }] });
  expect(await world.subjectsTo(world.partner)).toContain('Our partnership has ended');
});

test('nobody earns on their own inbox or card, even a card that they show to be theirs later', async () => {
  const name = uniqueEmail().split('@')[0];
  const world = await withPartner({ email: `${name}@gmail.com` });
  await world.introduce({ email: `${[...name].join('.')}+two@googlemail.com` });
  expect(await world.page()).toMatchObject({ signUps: 0, balances: [{ waiting: 0 }] });

  await world.introduce({ fingerprint: 'own' });
  expect(await world.balance()).toMatchObject({ waiting: 5940 });
  await world.call('POST /api/account', { as: world.partner, body: { partnerTag: world.partner.tag } });
  await world.pay(world.partner, 'own');
  await world.introduce({ fingerprint: 'own' });
  expect(await world.balance()).toMatchObject({ waiting: 0, owed: 0 });
});

test('a link that is nobody’s stops no sign-up, and an existing member is not claimed', async () => {
  const world = await withPartner();
  const as = await world.newMember({ partnerTag: `../${'x'.repeat(500)}` });
  await world.call('POST /api/account', { as, body: { partnerTag: world.partner.tag } });
  await world.settle();
  expect(await world.stored(referrals)).toEqual([]);
});

test('a refund after the buyer has gone still reverses, and a partner who goes leaves only their payouts', async () => {
  const world = await withPartner();
  const buyer = await world.introduce();
  const [{ payment }] = (await world.atStripe(buyer)).paid;
  await world.call('DELETE /api/account', { as: buyer });
  await world.daysPass(0);
  refund(world.stripe, payment.payment_intent, 14_850);
  await world.daysPass(31);
  expect(await world.balance()).toMatchObject({ owed: 2970 });

  await world.markPaid(2970);
  await world.call('DELETE /api/account', { as: world.partner });
  await world.daysPass(1);
  for (const collection of [partners, referrals, commissions])
    expect(await world.stored(collection)).toEqual([]);
  expect(await world.stored(payouts)).toMatchObject([{ partnerId: null, amount: 2970 }]);
});

test('a visitor’s instalments each earn as they come, after any code, and each reverses by itself', async () => {
  const world = await withPartner();
  await world.act('POST /codes', { name: 'TEN', percent: 10, appliesTo: 'offers' });
  const wanted = { offer: 'season-of-coaching', code: 'ten' };
  const through = { partnerTag: world.partner.tag, payBy: 'instalments' };
  await order(world, wanted, through);
  const { id } = await buy(world, wanted, through);
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: 11_700, owed: 0 }] });
  await world.daysPass(31);
  expect(await world.balance()).toMatchObject({ waiting: 11_700, owed: 11_700 });

  const [first, second] = saleAtStripe(world, id).paid;
  await refundPart(world, world.admin, first, '292.50');
  dispute(world.stripe, second);
  await world.settle();
  expect(await world.balance()).toMatchObject({ waiting: 0, owed: 5850 });
  await world.daysPass(100);
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: 0, owed: 5850 + 11_700 }] });
});

test('a purchase counts a member who has never paid, but no customer, and not the partner', async () => {
  const world = await withPartner();
  const { partner } = world;
  const through = { partnerTag: partner.tag };
  const customer = await world.newSubscriber();
  await world.daysPass(1);
  await buy(world, 'crew-course', { ...through, as: customer });
  await buy(world, 'crew-course', { ...through, as: partner });
  await buy(world, 'crew-course', { ...through, email: partner.email.replace('@', '+other@') });
  expect(await world.page()).toMatchObject({ signUps: 0, balances: [{ waiting: 0 }] });

  const as = await world.newMember();
  await buy(world, 'crew-course', { ...through, as });
  await buy(world, 'season-of-coaching', { as, partnerTag: (await newPartner(world, world.admin)).tag });
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: 2980 + 36_000 }] });
});

test('a purchase that waits for its address to be proved earns once it is', async () => {
  const world = await withPartner();
  const { email } = await world.newMember();
  await buy(world, 'crew-course', { partnerTag: world.partner.tag, email });
  await world.daysPass(1);
  expect(await world.balance()).toMatchObject({ waiting: 0 });
  const welcome = (await world.mailTo(email)).find(({ text }) => text.includes('/verify-email'));
  const token = linkIn(welcome, '/verify-email').hash.slice(1);
  await world.call('POST /api/account/email/confirm', { body: { token } });
  await world.settle();
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: 2980 }] });
});

test('a visitor who pays to book a session is introduced by it', async () => {
  const world = await withPartner();
  const [{ start }] = (await world.call('GET /api/booking/types/pruning/slots')).body.slots;
  const amount = 12_000;
  const who = { name: 'Sam', email: uniqueEmail(), timeZone: 'UTC', partnerTag: world.partner.tag };
  const { body } = await world.call('POST /api/booking/checkout', {
    body: { token: randomUUID(), type: 'pruning', start, amount, answers: answering('The pear'), ...who },
  });
  expect(body.backTo).toContain(`&ref=${world.partner.tag}`);
  await world.submit(body.url, { card: 'good' });
  await world.settle();
  expect(await world.page()).toMatchObject({ signUps: 1, balances: [{ waiting: amount / 5 }] });
});

test('a partner and a coach can neither approve, pay, export nor change a rate', async () => {
  const world = await withPartner();
  const { id } = world.partner;
  for (const as of [world.partner, await world.newStaff('coach')])
    for (const request of ['POST /export', `POST /${id}/payouts`, `PUT /${id}/rate`, `POST /${id}/end`])
      expect((await world.call(request.replace(' ', ' /api/admin/partners'), { as, body: {} })).status).toBe(
        403,
      );
});
