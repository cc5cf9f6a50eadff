import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { bookings, sessionHolds } from '#functions/features/calendar/booking/collections.ts';
import { announceSale } from '#platform/sale-events.ts';
import { creditLots } from '#functions/features/members/credits/collections.ts';
import { syncPurchase } from '#functions/features/members/offers/sync-purchase.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newPayer } from '../../support/programme.ts';
import { answering, bookType, creditsOf, standingOf, timesFor } from '../../support/sessions.ts';
import { uniqueEmail } from '../../support/stack.ts';

async function setUp() {
  const world = await newBillingWorld();
  const times = async () =>
    (await world.call('GET /api/booking/types/pruning/slots')).body.slots.map(({ start }) => start);

  async function goToPay(start, more = {}) {
    const visitor = { name: 'Łukasz Sample', email: uniqueEmail(), timeZone: 'Pacific/Auckland' };
    const sent = {
      token: randomUUID(),
      type: 'pruning',
      amount: 12000,
      start,
      answers: answering('The pear'),
      ...visitor,
      ...more,
    };
    const { status, body } = await world.call('POST /api/booking/checkout', { body: sent });
    return { ...body, status, sent };
  }

  async function settle() {
    await world.settle();
    await world.settle();
  }

  async function pay({ url }) {
    await world.submit(url, { card: 'good' });
    await settle();
  }

  const comeBack = async ({ id }) => (await world.call('POST /api/booking/release', { body: { id } })).body;
  const refunded = () => world.stripe.state.invoices.flatMap(({ payment }) => payment?.amount_refunded || []);
  return { world, times, goToPay, settle, pay, comeBack, refunded };
}

test('a visitor’s time is held while they pay, and then booked once, with a new account', async () => {
  const { world, times, goToPay, pay, comeBack, settle } = await setUp();
  const [start] = await times();
  expect((await goToPay(start, { amount: 9900 })).error.message).toContain('price has changed');
  const checkout = await goToPay(start);
  expect(await goToPay(start, checkout.sent), 'sent twice').toMatchObject({
    id: checkout.id,
    url: checkout.url,
    isHeld: true,
  });
  expect(await times()).not.toContain(start);
  expect((await goToPay(start)).status).toBe(409);
  expect((await bookType(world, await newPayer(world), 'coaching', { start })).status).toBe(409);

  await pay(checkout);
  expect(await comeBack(checkout)).toEqual({ isPaid: true });
  expect((await goToPay((await times())[0], { token: checkout.sent.token })).status).toBe(409);
  await world.db.runTransaction(async (transaction) =>
    announceSale(world.dependencies, transaction, 'onPurchase', checkout.id),
  );
  world.clock.advance(31 * MINUTE);
  await settle();
  expect(await world.stored(bookings)).toMatchObject([
    {
      start: new Date(start),
      status: 'booked',
      lotId: checkout.id,
      email: checkout.sent.email,
      answers: answering('The pear'),
    },
  ]);
  expect(await world.stored(creditLots)).toMatchObject([{ total: 1, used: 1, sessionType: 'pruning' }]);
  expect(await world.stored(sessionHolds)).toEqual([]);
  const booked = (await world.mailTo(checkout.sent.email)).filter(
    ({ subject }) => subject === 'Your pruning lesson is booked',
  );
  expect(booked).toMatchObject([{ text: expect.stringContaining('(Pacific/Auckland)') }]);
});

test('a refund made at Stripe calls the session off, and frees its time', async () => {
  const { world, times, goToPay, pay, settle } = await setUp();
  const all = await times();
  const checkout = await goToPay(all[2]);
  await pay(checkout);
  refund(world.stripe, world.stripe.state.invoices[0].payment.payment_intent, 12000);
  await settle();
  expect(await times()).toEqual(all);
  expect(await world.stored(creditLots)).toMatchObject([{ total: 0, used: 0, balance: 0 }]);
  expect(await world.subjectsTo(checkout.sent)).toContain('Your pruning lesson is cancelled');
});

test('the time is freed on coming back, on choosing another, and after half an hour', async () => {
  const { world, times, goToPay, comeBack, settle } = await setUp();
  const all = await times();
  const [returns, changes, vanishes] = [await goToPay(all[5]), await goToPay(all[6]), await goToPay(all[7])];
  expect(await comeBack(returns)).toEqual({ isPaid: false });
  await goToPay(all[8], { replaces: changes.sent.token });
  expect(await times()).toEqual(all.toSpliced(7, 2));

  world.clock.advance(31 * MINUTE);
  await settle();
  expect(await times()).toEqual(all);
  for (const { url } of [returns, changes, vanishes]) await world.submit(url, { card: 'good' });
  await settle();
  expect(await world.stored(creditLots), 'a closed Checkout takes no money').toEqual([]);
});

test('a payment that Stripe has yet to report is found when the hold ends', async () => {
  const { world, times, goToPay } = await setUp();
  await world.submit((await goToPay((await times())[3])).url, { card: 'good' });
  world.clock.advance(31 * MINUTE);
  await world.jobs.sweep();
  expect(await world.stored(bookings)).toMatchObject([{ status: 'booked' }]);
});

test('a hoarder gets two holds, and a payment with no hold gets its time or keeps its credit', async () => {
  const { world, times, goToPay, pay } = await setUp();
  const all = await times();
  const tagged = (tag) => ({ email: address.replace('@', `+${tag}@`) });
  const address = uniqueEmail();
  const tries = [];
  for (const index of [0, 1, 2, 3]) tries.push(await goToPay(all[index], tagged(index)));
  expect(tries.map(({ isHeld }) => isHeld)).toEqual([true, true, false, false]);

  expect((await bookType(world, await newPayer(world), 'pruning', { start: all[3] })).status).toBe(200);
  await pay(tries[2]);
  await pay(tries[3]);
  expect(await world.subjectsTo(tagged(2))).toContain('Your pruning lesson is booked');
  expect(await world.subjectsTo(tagged(3))).toContain('Please choose another time for your pruning lesson');
  expect((await world.stored(creditLots)).map(({ balance }) => balance).sort()).toEqual([0, 1]);
});

test('holds under many addresses take at most an eighth of the diary', { timeout: 120_000 }, async () => {
  const { times, goToPay } = await setUp();
  const all = await times();
  for (const start of all.slice(0, all.length / 8 + 3)) expect((await goToPay(start)).status).toBe(200);
  expect((await times()).length).toBeGreaterThanOrEqual((all.length * 7) / 8 - 1);
});

test('an account that has not proved its address gets the session when it does, and otherwise the money goes back', async () => {
  const { world, times, goToPay, pay, settle, refunded } = await setUp();
  const [proves, never] = [await world.newMember(), await world.newMember()];
  const [one, other] = (await times()).slice(-2);
  await pay(await goToPay(one, { email: proves.email }));
  await pay(await goToPay(other, { email: never.email }));
  world.clock.advanceDays(1);
  await settle();
  expect([
    await world.stored(bookings),
    (await times()).filter((start) => [one, other].includes(start)),
  ]).toEqual([[], []]);

  await world.dependencies.auth.updateUser(proves.id, { emailVerified: true });
  await members.in(world.db).doc(proves.id).update({ emailVerified: true });
  await world.db.runTransaction(async (transaction) =>
    announce(world.dependencies, transaction, 'emailVerified', proves.id),
  );
  await settle();
  world.clock.advanceDays(2);
  await settle();
  expect((await standingOf(world, proves)).sessions).toMatchObject([{ start: one }]);
  expect(await times()).toContain(other);
  expect(refunded()).toEqual([12000]);
});

test('a member pays for what their plan does not cover, and gets the credit back by cancelling', async () => {
  const { world, comeBack } = await setUp();
  const as = await newPayer(world);
  const [{ start, paidBy }] = await timesFor(world, as, 'survey');
  expect(paidBy).toBeNull();
  const goToPay = (type) =>
    world.call('POST /api/sessions/checkout', {
      as,
      body: { token: randomUUID(), type, start, amount: 30000 },
    });
  expect((await goToPay('check-in')).status, 'it has no price').toBe(409);
  const checkout = (await goToPay('survey')).body;
  await world.submit(checkout.url, { card: 'good' });
  // They are back in the app before any job has run.
  await syncPurchase(world.dependencies, checkout.id);
  expect(await standingOf(world, as)).toMatchObject({ beingBooked: checkout.id, sessions: [] });
  await comeBack(checkout);
  expect((await standingOf(world, as)).beingBooked).toBeNull();
  const { sessions, usedThisMonth } = await standingOf(world, as);
  expect([sessions, usedThisMonth]).toMatchObject([[{ title: 'Orchard survey', paidBy: 'credit' }], 0]);
  await world.call(`DELETE /api/sessions/${sessions[0].id}`, { as });
  expect(await creditsOf(world, as)).toMatchObject({ left: 1, lots: [{ sessionType: 'survey' }] });
});

test('somebody who is suspended at Checkout is refunded, and somebody who is erased leaves no hold', async () => {
  const { world, times, pay, settle, refunded } = await setUp();
  const [admin, barred, goes] = [await world.newStaff(), await newPayer(world), await newPayer(world)];
  const all = await times();
  const goToPay = async (as, start) =>
    (
      await world.call('POST /api/sessions/checkout', {
        as,
        body: { token: randomUUID(), type: 'survey', start, amount: 30000 },
      })
    ).body;
  const checkout = await goToPay(barred, all[0]);
  await goToPay(goes, all[1]);
  await world.call(`PATCH /api/admin/users/${barred.id}`, { as: admin, body: { suspended: true } });
  await world.call('DELETE /api/account', { as: goes });
  await pay(checkout);
  await settle();
  expect([await times(), await world.stored(sessionHolds), refunded()]).toEqual([all, [], [30000]]);
});

test('with no Stripe, nothing is held and the visitor is told', async () => {
  const { world, times, goToPay } = await setUp();
  const all = await times();
  await world.stripe.close();
  expect((await goToPay(all[0])).status).toBe(503);
  expect(await times()).toEqual(all);
});
