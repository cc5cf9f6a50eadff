import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { billingAccounts, payments } from '#functions/features/members/billing/collections.ts';
import { startStripeStandIn } from '#local/stripe/stand-in.ts';
import { connectStripe } from '#providers/stripe/connection.ts';
import { setUpStripe } from '#providers/stripe/set-up.ts';
import { newBillingWorld, tryToPractise } from '../../support/billing-world.ts';
import { membershipOf, newCompany } from '../../support/companies.ts';
import { withAdmin } from '../../support/console.ts';

/** A new key leads to a Stripe that knows none of the ids so far. */
async function changeKey({ dependencies, clock, jobs }, STRIPE_SECRET_KEY) {
  const stripe = await startStripeStandIn({ port: 0, clock });
  onTestFinished(() => stripe.close());
  Object.assign(dependencies.stripe, connectStripe({ STRIPE_SECRET_KEY }, stripe.url));
  await setUpStripe(dependencies.stripe, dependencies.catalogue.pricing);
  clock.advance(5 * MINUTE);
  await jobs.sweep();
}

test.for(['test', 'unknown'])(
  'going live clears out test mode, stored as %s, and the testers can pay for real',
  async (mode) => {
    const world = await withAdmin(await newBillingWorld());
    const [member, gone] = [await world.newSubscriber(), await world.newSubscriber()];
    await world.call('DELETE /api/account', { as: gone });
    await world.settle();
    for (const collection of [billingAccounts, payments])
      for (const { ref } of (await collection.in(world.db).get()).docs) await ref.update({ mode });

    await changeKey(world, 'sk_live_local');
    expect(await world.stored(payments)).toEqual([]);
    expect(await world.read('/overview')).toMatchObject({ activeSubscriptions: 0, monthlyRevenue: 0 });
    expect((await world.read('/trends')).revenue).toMatchObject([{ kept: { now: 0 }, sources: [] }]);
    expect(await tryToPractise(world, member)).toBe(402);

    await world.submit(await world.checkout(member), { card: 'good' });
    await world.call('POST /api/billing/refresh', { as: member });
    expect(await world.stored(payments)).toMatchObject([{ mode: 'live' }]);
    expect(await tryToPractise(world, member)).toBe(200);
  },
);

test('going live voids a company’s test orders, and it can be sold seats for real', async () => {
  const { world, admin, sell, pay, seat, view } = await newCompany();
  const orderId = await sell();
  await pay(orderId);
  const as = await seat(orderId);
  await changeKey(world, 'sk_live_local');
  expect((await view()).orders).toMatchObject([{ standing: 'void', invoice: null }]);
  expect((await membershipOf(world, as)).source).not.toBe('seat');
  expect((await world.call('GET /api/admin/books', { as: admin })).body.ledgers[0].total.paid).toBe(0);
  await sell({ renews: orderId });
  expect((await membershipOf(world, as)).source).toBe('seat');
});

test.for(['sk_test_local', 'sk_live_another'])(
  'the wrong key, %s, costs a live member nothing',
  async (key) => {
    const world = await newBillingWorld();
    await changeKey(world, 'sk_live_local');
    const member = await world.newSubscriber();
    await changeKey(world, key);
    expect((await world.call('POST /api/billing/refresh', { as: member })).status).toBeGreaterThanOrEqual(
      500,
    );
    expect(await world.billing(member)).toMatchObject({ membership: { status: 'active' }, payments: [{}] });
  },
);

test('an upgrade that needs 3-D Secure waits for the member on Stripe’s page, and is charged once', async () => {
  const world = await withAdmin(await newBillingWorld());
  const member = await world.newSubscriber('guarded');
  await world.act('POST /billing/offers', { email: member.email, price: 1500, interval: 'month' });
  const terms = { amount: 150_000, interval: 'month' };
  const accept = async () =>
    (await world.call('POST /api/billing/offer', { as: member, body: terms })).body.url;
  const tabs = [await accept(), await accept()];
  await world.settle();
  expect(await world.billing(member)).toMatchObject({
    membership: { plan: 'mind', status: 'active' },
    offer: terms,
  });

  for (const url of tabs) await world.submit(url, {});
  await world.settle();
  expect(await world.billing(member)).toMatchObject({
    membership: { plan: 'kokoro' },
    offer: null,
    payments: [{}, {}],
  });
});
