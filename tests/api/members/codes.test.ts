import { expect, test } from 'vitest';
import { findPlan } from '#domain/members/billing/plans.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { newAccount } from '../../support/stack.ts';

async function withCode(terms, changePricing = () => undefined) {
  const world = await withAdmin(await newBillingWorld());
  changePricing(world.dependencies.catalogue.pricing);
  expect((await world.act('POST /codes', { name: 'Spring', appliesTo: 'both', ...terms })).status).toBe(200);
  const start = (as, body) =>
    world.call('POST /api/billing/checkout', {
      as,
      body: { plan: 'mind', interval: 'month', code: 'sPRING', ...body },
    });
  return {
    ...world,
    start,
    async subscribe(as, body) {
      await world.submit((await start(as, body)).body.url, { card: 'good' });
      await world.settle();
    },
    async daysPass(days) {
      world.clock.advanceDays(days);
      await world.settle();
      await expectBooksToEqualStripes(world);
    },
    shown: async (code = 'spring') => (await world.call(`GET /api/codes?code=${code}`)).body,
    counts: async () => (await world.read('/codes')).items[0],
    charges: async (as) => (await world.atStripe(as)).paid.map(({ total }) => total),
  };
}

test('a code from a link lasts through the trial, and takes off what was shown for just its months', async () => {
  const world = await withCode(
    { percent: 15, months: 3 },
    (pricing) => (findPlan(pricing, 'mind').price = 2999),
  );
  expect((await world.shown()).prices['mind:month']).toEqual({
    amount: 2549,
    figure: '£25.49',
    note: 'a month for 3 months, then £29.99 a month',
  });
  const as = await world.newMember({ code: 'Spring' });
  await world.daysPass(2);
  await world.subscribe(as, { code: (await world.billing(as)).code });
  expect(await world.billing(as)).toMatchObject({
    code: '',
    subscription: { amount: 2549, usualAmount: 2999 },
  });
  await world.daysPass(130);
  expect(await world.charges(as)).toEqual([2549, 2549, 2549, 2999, 2999]);
  expect((await world.billing(as)).subscription).toMatchObject({ amount: 2999, usualAmount: null });
  expect((await world.read('/codes/spring/uses')).items).toMatchObject([
    { memberId: as.id, state: 'used', item: 'Mind Path', amount: 1350 },
  ]);
});

test('a member who resumes in their code’s last month is told that it may still apply, and it does', async () => {
  const world = await withCode({ percent: 50, months: 2 });
  const as = await world.newMember();
  world.clock.advanceDays(8);
  await world.subscribe(as);
  await world.call('PUT /api/billing/pause', { as, body: { months: 2 } });
  await world.daysPass(35);
  expect((await world.billing(as)).subscription).toMatchObject({ amount: 29_700, usualAmount: 29_700 });
  await world.call('DELETE /api/billing/pause', { as });
  await world.daysPass(35);
  expect(await world.charges(as)).toEqual([14_850, 14_850, 29_700]);
});

test.for([0, 7, 45])(
  'in yen, an amount comes off the first payment alone, after %i days of trial',
  async (days) => {
    const world = await withCode({ amount: '1,000' }, (pricing) =>
      Object.assign(pricing, { currency: 'jpy', trialDays: days || 7 }),
    );
    const as = await world.newMember();
    if (!days) world.clock.advanceDays(8);
    await world.subscribe(as);
    await world.daysPass(days + 35);
    expect(await world.charges(as)).toEqual([(await world.shown()).prices['mind:month'].amount, 29_700]);
    expect((await world.charges(as))[0]).toBe(28_700);
  },
);

test('a free month is a month, on a yearly plan too, and does not follow a change of plan', async () => {
  const world = await withCode({ percent: 100, months: 1 });
  const [monthly, yearly, changer] = await Promise.all([1, 2, 3].map(() => world.newMember()));
  const { prices } = await world.shown();
  await world.subscribe(monthly);
  await world.subscribe(yearly, { interval: 'year' });
  await world.subscribe(changer, { plan: 'spirit' });
  const price = world.stripe.state.prices.find(({ lookup_key }) => lookup_key.endsWith('heart_month')).id;
  await world.inPortal(changer, { price });
  await world.daysPass(0);
  await world.daysPass(10);
  expect((await world.billing(monthly)).membership).toMatchObject({ status: 'active', hasAccess: true });
  expect([await world.charges(monthly), prices['mind:month'].figure]).toEqual([[], '£0']);
  expect([await world.charges(yearly), prices['mind:year'].amount]).toEqual([[272_250], 272_250]);
  expect(await world.charges(changer)).toEqual([9700]);
  await world.daysPass(30);
  expect(await world.charges(monthly)).toEqual([29_700]);
});

test('what would be too little for Stripe to charge is shown as nothing, and is nothing', async () => {
  const world = await withCode({ amount: '296.80' });
  const as = await world.newMember();
  world.clock.advanceDays(8);
  await world.subscribe(as);
  expect([(await world.shown()).prices['mind:month'].amount, await world.charges(as)]).toEqual([0, []]);
});

test('ten people race for the last use, one gets it, and it comes free when they walk away', async () => {
  const world = await withCode({ percent: 50, cap: 1 });
  const people = await Promise.all(Array.from({ length: 10 }, () => world.newMember()));
  const replies = await Promise.all(people.map((as) => world.start(as)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect(await world.counts()).toMatchObject({ used: 0, held: 1 });

  world.clock.advance(36 * MINUTE);
  await world.settle();
  expect(
    (await world.submit(replies.find(({ status }) => status === 200).body.url, { card: 'good' })).text,
  ).toContain('expired');
  await world.subscribe(people[0]);
  expect(await world.counts()).toMatchObject({ used: 1, held: 0, works: false });
  expect((await world.start(people[1])).body.error.message).toBe('The code SPRING has been used up.');
}, 120_000);

test('somebody who starts again is not in their own way, and has one use under any spelling of their inbox', async () => {
  const world = await withCode({ percent: 50, cap: 2 });
  const as = await world.newMember();
  const first = (await world.start(as)).body.url;
  await world.start(as, { code: undefined });
  expect(await world.counts()).toMatchObject({ held: 0 });
  await world.start(as, { plan: 'heart' });
  await world.subscribe(as);
  expect((await world.submit(first, { card: 'good' })).text).toContain('expired');
  expect(await world.counts()).toMatchObject({ used: 1, held: 0 });
  expect((await world.start(as)).body.error.message).toContain('a code is for a new one');

  await world.call('DELETE /api/account', { as });
  await world.settle();
  const again = await newAccount('Sample', as.email.replace('@', '+again@'));
  await world.call('POST /api/account', { as: again, body: {} });
  expect((await world.call('GET /api/billing/code?code=spring', { as: again })).body.works).toBe(false);
  expect((await world.start(again)).body.error.message).toBe('You have already used the code SPRING.');
});

test('a code that does not work says why, and opens no checkout at the full price', async () => {
  const world = await withCode({ amount: 10, lastDay: '2026-06-10' });
  await world.act('POST /codes', { name: 'BOOKS', percent: 5, appliesTo: 'offers' });
  await world.act('POST /codes', { name: 'POUNDS', amount: 5, appliesTo: 'plans' });
  await world.act('POST /codes', { name: 'GONE', percent: 5, appliesTo: 'plans' });
  await world.act('POST /codes/gone/end');
  const as = await world.newMember();
  world.clock.set('2026-06-10T22:59:00Z');
  expect((await world.shown()).works).toBe(true);
  world.clock.advance(MINUTE);
  world.dependencies.catalogue.pricing.currency = 'usd';
  const reasons = {
    spring: 'has expired',
    books: 'is for offers',
    pounds: 'another currency',
    gone: 'has ended',
    'a/b': 'no code',
  };
  for (const [code, reason] of Object.entries(reasons)) {
    expect(await world.shown(code)).toMatchObject({ works: false, message: expect.stringContaining(reason) });
    expect((await world.start(as, { code })).body.error.fields.code).toContain(reason);
  }
  expect(world.stripe.state.sessions).toEqual([]);
});

test('a use is not lost to a checkout that Stripe failed to open', async () => {
  const world = await withCode({ percent: 50, cap: 1 });
  const as = await world.newMember();
  world.stripe.faults.afterAnswering = (path) => void (world.stripe.faults.down = path.endsWith('/coupons'));
  expect((await world.start(as)).status).toBe(503);
  expect(await world.counts()).toMatchObject({ used: 0, held: 0 });
});

test('a code is made once, by an admin, and bad terms are named', async () => {
  const world = await withCode({ percent: 10 });
  const make = (terms) => world.act('POST /codes', { name: 'spring', appliesTo: 'both', ...terms });
  expect([(await make({ percent: 10 })).status, (await make({ percent: 20 })).status]).toEqual([200, 409]);
  for (const [field, terms] of [
    ['name', { name: 'é!', percent: 10 }],
    ['percent', { percent: 101 }],
    ['amount', { percent: 10, amount: 5 }],
    ['amount', { amount: '$5' }],
    ['lastDay', { percent: 10, lastDay: '2026-06-09' }],
    ['cap', { percent: 10, cap: 0 }],
  ])
    expect(Object.keys((await make(terms)).body.error.fields)).toEqual([field]);
  expect(await world.actions()).toEqual(['code.made']);
  const as = await world.newStaff('coach');
  for (const request of ['POST /api/admin/codes', 'POST /api/admin/codes/spring/end'])
    expect((await world.call(request, { as, body: {} })).status).toBe(403);
});
