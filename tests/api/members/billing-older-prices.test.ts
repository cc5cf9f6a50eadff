import { expect, test } from 'vitest';
import { subscribe } from '#local/stripe/billing.ts';
import { addOlderCustomer } from '#local/stripe/older-customer.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { uniqueEmail } from '../../support/stack.ts';

async function withOlderClient(terms) {
  const world = await withAdmin(await newBillingWorld());
  async function bringOver() {
    const email = uniqueEmail();
    const { customer } = addOlderCustomer(world.stripe, email, terms);
    const { body } = await world.act('POST /users', {
      name: 'Sample Client',
      email,
      plan: 'mind',
      stripeCustomerId: customer,
    });
    await world.settle();
    return { email, customer, read: () => world.read(`/users/${body.id}`) };
  }
  async function place(plan) {
    expect((await world.act('PUT /older-prices/price_older', { plan })).status).toBe(200);
    await world.settle();
    await expectBooksToEqualStripes(world);
  }
  const notices = async () => (await world.read('/notifications')).notifications.map(({ text }) => text);
  return { ...world, client: await bringOver(), bringOver, place, notices };
}

test('a client who comes on an older price is never on trial, and the owner places that price once', async () => {
  const world = await withOlderClient({
    unit_amount: 45_000,
    recurring: { interval: 'month', interval_count: 3 },
  });
  const { client } = world;
  world.clock.advanceDays(9);
  await world.settle();
  expect((await client.read()).membership).toMatchObject({ plan: 'mind', status: 'active', hasAccess: true });
  expect(await world.notices()).toContain('1 older Stripe price needs a plan');
  expect((await world.read('/older-prices')).prices).toMatchObject([
    { name: 'Sample coaching retainer', intervalCount: 3 },
  ]);

  world.stripe.state.invoices[0].payment.amount_refunded = 500;
  await world.place('spirit');
  expect(await client.read()).toMatchObject({ membership: { plan: 'spirit' }, totalRevenue: 44_500 });
  expect((await (await world.bringOver()).read()).membership.plan).toBe('spirit');
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 30_000, trialConversion: null });
  expect(await world.notices()).not.toContain('1 older Stripe price needs a plan');
  expect(await world.subjectsTo(client)).toEqual([expect.stringMatching(/account is ready/)]);
  expect(world.stripe.state.subscriptions.map(({ price }) => price.id)).toEqual([
    'price_older',
    'price_older',
  ]);
});

test('a price that is not a membership gives no access, revenue or churn, even if it was placed first', async () => {
  const world = await withOlderClient();
  await world.place('mind');
  await world.place('none');
  expect(await world.client.read()).toMatchObject({
    membership: { hasAccess: false },
    subscription: null,
    payments: [],
  });
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 0, churnRate: null });
  expect((await world.act('PUT /older-prices/price_unheard_of', { plan: 'mind' })).status).toBe(404);
});

test('a price in yen gives its plan, and is not added to pounds', async () => {
  const world = await withOlderClient({ currency: 'jpy', unit_amount: 30_000 });
  await world.place('heart');
  expect(await world.client.read()).toMatchObject({
    membership: { plan: 'heart', hasAccess: true },
    totalRevenue: 0,
    otherRevenue: [{ amount: 30_000, currency: 'jpy' }],
  });
});

test('two subscriptions, one of them older, are both left running, and the owner is told once', async () => {
  const world = await withOlderClient();
  const owner = { email: (world.dependencies.catalogue.site.email = uniqueEmail('owner')) };
  subscribe(
    world.stripe,
    { customer: world.client.customer, price: world.stripe.state.prices[0], trial_end: null },
    world.stripe.now(),
  );
  await world.act('PUT /older-prices/price_older', { plan: 'mind' });
  await world.settle();
  expect(world.stripe.state.subscriptions.map(({ status }) => status)).toEqual(['active', 'active']);
  expect(await world.subjectsTo(owner)).toEqual(['A member has two subscriptions']);
});
