import { expect, test } from 'vitest';
import { cancel } from '#local/stripe/billing.ts';
import { addOlderCustomer } from '#local/stripe/older-customer.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { uniqueEmail } from '../../support/stack.ts';

async function listAll(world, cursor) {
  const { items, nextCursor } = await world.read(
    `/unlinked-subscriptions${cursor ? `?cursor=${cursor}` : ''}`,
  );
  return nextCursor ? [...items, ...(await listAll(world, nextCursor))] : items;
}

test('Stripe’s subscribers come in at their own price, and hear nothing until the owner invites them', async () => {
  const world = await withAdmin(await newBillingWorld());
  const people = [{ email: uniqueEmail() }, { email: uniqueEmail() }];
  const subscriptions = people.map(({ email }) => addOlderCustomer(world.stripe, email));
  const found = await listAll(world);
  expect(found).toMatchObject(
    Array(2).fill({ status: 'active', price: { amount: 15_000, plan: 'undecided' } }),
  );

  expect((await world.act('PUT /older-prices/price_nowhere', { plan: 'mind' })).status).toBe(404);
  await world.act('PUT /older-prices/price_older', { plan: 'spirit' });
  const rows = found.map(({ customer: { id, name, email } }, row) => ({
    row,
    values: { name, email, plan: 'spirit', stripeCustomerId: id },
  }));
  for (const outcome of ['added', 'unchanged']) {
    const { body } = await world.act('POST /imports/members', {
      rows,
      dryRun: false,
      access: 'none',
      inviteLater: true,
    });
    expect(body.results).toMatchObject([{ outcome }, { outcome }]);
  }
  await world.settle();
  expect(await listAll(world)).toEqual([]);
  const consent = { state: 'subscribed', on: null };
  await world.act('POST /imports/leads', {
    rows: [{ row: 1, values: people[0], consent }],
    dryRun: false,
    optedIn: true,
  });
  const reach = async (segment) => (await world.act('POST /segment-counts', { segment })).body.audience;
  expect([await reach('leads'), await reach('members')]).toEqual([0, 1]);
  expect(await world.read('/overview')).toMatchObject({ monthlyRevenue: 30_000 });

  world.stripe.state.customers.find(({ id }) => id === subscriptions[1].customer).card = 'lapsing';
  world.clock.advanceDays(32);
  await world.settle();
  await expectBooksToEqualStripes(world);
  expect(subscriptions.map(({ status, price }) => `${status} ${price.id}`)).toEqual([
    'active price_older',
    'past_due price_older',
  ]);
  for (const { email } of people) expect(await world.mailTo(email)).toEqual([]);

  expect(await world.read('/imports/invitations')).toEqual({ waiting: 2 });
  await Promise.all([1, 2].map(() => world.act('POST /imports/invitations')));
  expect(await world.read('/imports/invitations')).toEqual({ waiting: 0 });
  expect(await world.mailTo(people[0].email)).toMatchObject([
    { text: expect.stringContaining('at the same price') },
  ]);
  expect(await world.mailTo(people[1].email)).toHaveLength(1);
});

test('the list has every page of Stripe’s, without what has ended', async () => {
  const world = await withAdmin(await newBillingWorld());
  const [ended] = Array.from({ length: 62 }, () => addOlderCustomer(world.stripe, uniqueEmail()));
  cancel(world.stripe, ended);
  expect(new Set((await listAll(world)).map(({ customer }) => customer.id)).size).toBe(61);
});
