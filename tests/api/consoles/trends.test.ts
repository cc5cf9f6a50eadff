import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countStay, stays } from '#functions/features/consoles/overview/count-stay.ts';
import { countTakingsOf, takings } from '#functions/features/consoles/overview/count-takings.ts';
import { monthlyCounts } from '#functions/features/consoles/overview/monthly-counts.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { withAdmin } from '../../support/console.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newClock, newWorld } from '../../support/world.ts';

const PRICE = 29_700;

async function newBusiness(now) {
  const world = await withAdmin(await newBillingWorld({ clock: newClock(now) }));
  async function trends(days = 30) {
    await world.settle();
    return world.read(`/trends?days=${days}`);
  }
  /** They sign up together, and pay for a month when their trials are over. */
  async function subscribers(...signUps) {
    const people = [];
    for (const signUp of signUps) people.push(await world.newMember(signUp));
    world.clock.advanceDays(8);
    for (const as of people) {
      await world.submit(await world.checkout(as), { card: 'good' });
      await world.call('POST /api/billing/refresh', { as });
    }
    world.stripe.state.events.length = 0;
    await world.jobs.sweep();
    return people;
  }
  return { ...world, trends, subscribers };
}

test('a new business has nothing in any figure', async () => {
  expect(await (await newBusiness()).trends()).toMatchObject({
    revenue: [{ currency: 'gbp', kept: { now: 0, before: 0 }, sources: [] }],
    trials: { now: 0, before: 0 },
    cohorts: [],
    stillCounting: false,
  });
});

test('revenue is what was charged less refunds and disputes, by source, against the period before', async () => {
  const world = await newBusiness();
  const [tagged, direct] = await world.subscribers({ source: 'Podcast' }, {});
  world.clock.advanceDays(31);
  await world.settle();
  refund(world.stripe, (await world.atStripe(tagged)).paid[1].payment.payment_intent, 700);
  const disputed = (await world.atStripe(direct)).paid[0];
  dispute(world.stripe, disputed);
  expect((await world.trends()).revenue).toMatchObject([
    {
      kept: { now: 2 * PRICE - 700, before: PRICE },
      returned: { now: 700, before: PRICE },
      sources: [
        { source: 'podcast', now: PRICE - 700, before: PRICE },
        { source: null, now: PRICE, before: 0 },
      ],
    },
  ]);

  dispute(world.stripe, disputed, 'won');
  expect(await world.trends(90)).toMatchObject({
    revenue: [{ kept: { now: 4 * PRICE - 700, before: 0 } }],
    trials: { now: 2 },
    funnel: { signUps: { now: 2 }, firstPayments: { now: 2 } },
  });
});

test('a lead gives a member’s payments its source only once they prove the address', async () => {
  const world = await newBusiness();
  const [member] = await world.subscribers({});
  world.clock.advanceDays(-9);
  await world.call('POST /api/newsletter', { body: { email: member.email, origin: { source: 'linkedin' } } });
  world.clock.advanceDays(10);
  expect((await world.trends()).revenue[0].sources).toMatchObject([{ source: null, now: PRICE }]);

  await world.dependencies.auth.updateUser(member.id, { emailVerified: true });
  await world.call('POST /api/account', { as: member, body: {} });
  expect(await world.trends()).toMatchObject({
    revenue: [{ sources: [{ source: 'linkedin', now: PRICE }] }],
    funnel: { leads: { now: 1 } },
  });
});

test('retention follows those who cancel, come back and delete their account, whose money stays', async () => {
  const world = await newBusiness();
  const [, pauses, erased] = await world.subscribers({}, {}, { source: 'podcast' });
  await world.newMember();
  await world.inPortal(pauses, { renews: 'no' });
  world.clock.set('2026-07-20T09:00:00Z');
  await world.settle();
  const [{ payment }] = (await world.atStripe(erased)).paid;
  world.clock.set('2026-08-05T09:00:00Z');
  await world.call('DELETE /api/account', { as: erased });
  await world.settle();
  world.clock.set('2026-09-05T09:00:00Z');
  await world.submit(await world.checkout(pauses), { card: 'good' });
  refund(world.stripe, payment.payment_intent, 1000);

  const { cohorts, revenue, funnel } = await world.trends(365);
  expect(cohorts).toEqual([{ month: '2026-06', joined: 4, paid: 3, paying: [2, 1, 2] }]);
  expect(revenue[0].sources[0]).toEqual({ source: 'podcast', now: 2 * PRICE - 1000, before: 0 });
  expect(funnel.firstPayments.now).toBe(3);
  expect((await stays.in(world.db).doc(erased.id).get()).exists).toBe(false);
});

test('in Auckland, a sign-up on the morning of the first belongs to the new month', async () => {
  const world = await newBusiness('2026-06-30T20:00:00Z');
  world.dependencies.catalogue.site.timeZone = 'Pacific/Auckland';
  await world.subscribers({});
  const { cohorts, revenue, today } = await world.trends(7);
  expect([cohorts[0].month, today]).toEqual(['2026-07', '2026-07-09']);
  expect(revenue[0].kept.points.slice(-2)).toMatchObject([{ now: 0 }, { date: today, now: PRICE }]);
});

test('somebody whom staff add has a trial and a cohort, and is not in the funnel', async () => {
  const world = await newBusiness();
  await world.act('POST /users', { name: 'Sample', email: uniqueEmail(), plan: 'mind', access: 'trial' });
  expect(await world.trends()).toMatchObject({
    trials: { now: 1 },
    funnel: { signUps: { now: 0 } },
    cohorts: [{ joined: 1, paid: 0 }],
  });
});

test('a member who is counted by several jobs at once is counted once', async () => {
  const world = await newBusiness();
  const [member] = await world.subscribers({});
  const once = await world.trends();
  for (const collection of [stays, takings, monthlyCounts])
    await world.db.recursiveDelete(collection.in(world.db));
  await Promise.all(
    [1, 2, 3].flatMap(() => [countStay, countTakingsOf].map((count) => count(world.dependencies, member))),
  );
  expect(await world.trends()).toEqual(once);
});

test('the members and payments of the first release are counted, and the overview says so meanwhile', async () => {
  const stored = Object.entries(
    JSON.parse(readFileSync('tests/releases/version-1/data.json', 'utf8'), (_, value) =>
      value?.$date ? new Date(value.$date) : value,
    ),
  ).filter(([path]) => /^(members|payments)\/[^/]+$/.test(path));
  const paid = stored.filter(([path]) => path.startsWith('payments/')).map(([, payment]) => payment);
  const now = new Date(Math.max(...stored.map(([, { createdAt, paidAt }]) => createdAt ?? paidAt)));
  const world = await withAdmin(newWorld({ now }));
  await Promise.all(stored.map(([path, document]) => world.db.doc(path).set(document)));
  expect((await world.read('/trends')).stillCounting).toBe(true);

  await world.jobs.sweep();
  const { revenue, cohorts, stillCounting } = await world.read('/trends?days=365');
  expect(stillCounting).toBe(false);
  expect(revenue[0].kept.now).toBe(paid.reduce((sum, { amount, refunded }) => sum + amount - refunded, 0));
  expect(cohorts.reduce((sum, { joined }) => sum + joined, 0)).toBe(stored.length - paid.length);
});
