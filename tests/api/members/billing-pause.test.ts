import { expect, test } from 'vitest';
import { HOUR } from '#domain/time/durations.ts';
import { newBillingWorld, tryToPractise } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';

/** They first pay on 18 June. */
async function withSubscriber({ interval = 'month', card = 'good', onTrial } = {}) {
  const world = await withAdmin(await newBillingWorld());
  const as = await world.newMember();
  if (!onTrial) world.clock.advanceDays(8);
  await world.submit(await world.checkout(as, { plan: 'mind', interval }), { card });
  async function reach(date) {
    if (date) world.clock.set(`${date}T12:00:00Z`);
    await world.settle();
    await world.settle();
    await expectBooksToEqualStripes(world);
  }
  await reach();
  return {
    ...world,
    as,
    reach,
    pause: (months, why) => world.call('PUT /api/billing/pause', { as, body: { months, ...why } }),
    resume: () => world.call('DELETE /api/billing/pause', { as }),
    leave: (body = {}) => world.call('POST /api/billing/leave', { as, body }),
    canPractise: async () => (await tryToPractise(world, as)) === 200,
    suspend: (suspended) => world.act(`PATCH /users/${as.id}`, { suspended }).then(() => reach()),
    leavings: async () => (await world.read('/leavings')).items,
    charges: async () =>
      (await world.atStripe(as)).paid.map(({ created }) =>
        new Date(created * 1000).toISOString().slice(0, 10),
      ),
  };
}

test('the paid time runs on, nothing is charged or open in the pause, and it resumes after a warning', async () => {
  const world = await withSubscriber();
  const why = { reason: 'unused', comment: 'Away at sea' };
  const taps = [
    await world.pause(2, why),
    await world.pause(2, why),
    await world.pause(3),
    await world.pause(4),
  ];
  expect(taps.map(({ status }) => status)).toEqual([200, 200, 409, 422]);
  expect(await world.leavings()).toMatchObject([
    { ...why, pausedUntil: expect.stringContaining('2026-09-18') },
  ]);

  await world.reach('2026-07-17');
  expect(await world.canPractise()).toBe(true);
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 29_700 });
  world.clock.advanceDays(1);
  expect(await world.canPractise(), 'by the clock alone').toBe(false);
  await world.reach('2026-09-10');
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 0, churnRate: null });
  expect(await world.subjectsTo(world.as)).not.toContain('Your pause ends on 18 September 2026');

  await world.reach('2026-09-12');
  await world.reach('2026-09-17');
  await world.reach('2026-09-18');
  expect(await world.canPractise()).toBe(true);
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 29_700 });
  await world.reach('2026-10-19');
  expect(await world.charges()).toEqual(['2026-06-18', '2026-09-18', '2026-10-18']);
  expect((await world.subjectsTo(world.as)).filter((subject) => subject.includes('pause'))).toEqual([
    'Your subscription pauses on 18 July 2026',
    'Your pause ends on 18 September 2026',
    'Your subscription is no longer paused',
  ]);
});

test('calling a pause off costs nothing, and resuming early is charged once, from that day', async () => {
  const world = await withSubscriber();
  await world.pause(1);
  await world.resume();
  expect(await world.leavings()).toEqual([]);
  await world.reach('2026-07-19');
  await world.pause(3);
  await world.reach('2026-09-01');
  await Promise.all([world.resume(), world.resume()]);
  expect(await world.canPractise()).toBe(true);
  await world.reach('2026-11-20');
  expect(await world.charges()).toEqual([
    '2026-06-18',
    '2026-07-18',
    '2026-09-01',
    '2026-10-01',
    '2026-11-01',
  ]);
  expect((await world.subjectsTo(world.as)).filter((one) => one.startsWith('Your pause ends'))).toEqual([]);
});

test('a yearly plan keeps its year, and its renewal is put off by the pause', async () => {
  const world = await withSubscriber({ interval: 'year' });
  await world.pause(3);
  await world.reach('2027-06-17');
  expect(await world.canPractise()).toBe(true);
  await world.reach('2027-09-17');
  expect(await world.canPractise()).toBe(false);
  await world.reach('2027-09-18');
  expect(await world.charges()).toEqual(['2026-06-18', '2027-09-18']);
});

test.for([
  ['before the pause begins', '2026-06-20', true],
  ['during the pause', '2026-07-25', false],
])('cancelling %s is never charged again', async ([, date, staysOpen]) => {
  const world = await withSubscriber();
  await world.pause(1);
  await world.reach(date);
  await world.leave();
  expect(await world.canPractise()).toBe(staysOpen);
  expect((await world.resume()).status).toBe(409);
  await world.reach('2026-08-15');
  await world.reach('2026-10-01');
  expect([await world.charges(), await world.canPractise()]).toEqual([['2026-06-18'], false]);
  expect((await world.billing(world.as)).subscription).toBeNull();
  expect((await world.subjectsTo(world.as)).filter((one) => one.startsWith('Your pause'))).toEqual([]);
});

test('being restored does not end a pause, and a pause ending does not end a suspension’s hold', async () => {
  const world = await withSubscriber();
  await world.pause(1);
  await world.suspend(true);
  await world.reach('2026-07-25');
  await world.suspend(false);
  expect(await world.canPractise()).toBe(false);
  await world.suspend(true);
  expect((await world.resume()).status).toBe(403);
  await world.reach('2026-09-05');
  expect(await world.charges()).toEqual(['2026-06-18']);
  await world.suspend(false);
  expect([await world.charges(), await world.canPractise()]).toEqual([['2026-06-18', '2026-09-05'], true]);
});

test('a trial and an unpaid month cannot be paused', async () => {
  const world = await withSubscriber({ onTrial: true, card: 'lapsing' });
  expect((await world.pause(1)).body.error.message).toContain('first payment');
  await world.reach('2026-06-18');
  expect((await world.pause(1)).body.error.message).toContain('Update your card');
  expect((await world.billing(world.as)).pauseChoices).toEqual([]);
  const stranger = await world.newMember();
  expect((await world.call('PUT /api/billing/pause', { as: stranger, body: { months: 1 } })).status).toBe(
    409,
  );
});

test('a plan cannot be raised for nothing under a pause, even from a portal that was already open', async () => {
  const world = await withSubscriber();
  const price = world.stripe.state.prices.find(({ lookup_key }) => lookup_key.endsWith('spirit_month')).id;
  const { url } = (await world.call('POST /api/billing/portal', { as: world.as })).body;
  await world.pause(1);
  expect((await world.inPortal(world.as, { price })).text).toContain('cannot change a plan');

  await world.submit(url, { price });
  await world.resume();
  await world.reach('2026-07-17');
  expect((await world.billing(world.as)).membership).toMatchObject({ plan: 'mind', hasAccess: true });
  await world.reach('2026-07-18');
  expect((await world.billing(world.as)).membership).toMatchObject({ plan: 'spirit', hasAccess: true });
  expect((await world.atStripe(world.as)).paid.map(({ total }) => total)).toEqual([29_700, 59_700]);
});

test('with Stripe down when it should resume, nothing opens until it has been paid for', async () => {
  const world = await withSubscriber();
  await world.pause(1);
  world.stripe.faults.down = true;
  world.clock.set('2026-08-18T12:00:00Z');
  await world.jobs.sweep();
  expect(await world.canPractise()).toBe(false);
  world.stripe.faults.down = false;
  world.clock.advance(HOUR);
  await world.jobs.sweep();
  expect([await world.charges(), await world.canPractise()]).toEqual([['2026-06-18', '2026-08-18'], true]);
});

test('a reason is listed from our form or Stripe’s portal, and outlasts the account without its words', async () => {
  const world = await withSubscriber();
  await world.inPortal(world.as, { renews: 'no' });
  await world.reach();
  expect(await world.leavings()).toMatchObject([{ reason: null, pausedUntil: null, planName: 'Mind Path' }]);
  await world.inPortal(world.as, { feedback: 'too_expensive', comment: 'Dear' });
  await world.reach();
  expect(await world.leavings()).toMatchObject([{ reason: 'too_expensive', comment: 'Dear' }]);
  await world.inPortal(world.as, { renews: 'yes' });
  await world.reach();
  expect(await world.leavings()).toEqual([]);

  await world.leave({ reason: 'other', comment: '山田 says goodbye' });
  await world.reach('2026-08-01');
  expect(await world.leavings()).toMatchObject([{ reason: 'other', comment: '山田 says goodbye' }]);
  await world.call('DELETE /api/account', { as: world.as });
  await world.reach();
  expect(await world.leavings()).toMatchObject([{ reason: 'other', comment: '', name: '', memberId: null }]);
});
