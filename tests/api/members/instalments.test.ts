import { expect, test } from 'vitest';
import { payInvoice } from '#local/stripe/billing.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { daysPass, newBuyer, refundPart, saleAtStripe } from '../../support/offers.ts';
import { creditsOf } from '../../support/sessions.ts';
import { newClock } from '../../support/world.ts';

/** Six sessions for three payments of £650, of which the first has been made. */
async function paying({ card, ...options } = {}) {
  const world = await withAdmin(await newBillingWorld(options));
  const buyer = await newBuyer(world, 'season-of-coaching', { payBy: 'instalments', card });
  return {
    world,
    buyer,
    atStripe: () => saleAtStripe(world, buyer.purchaseId),
    left: async () => (await creditsOf(world, buyer)).left,
    async months(count) {
      for (let month = 0; month < count; month++) await daysPass(world, 31);
    },
  };
}

test('everything opens with the first instalment, and they stop after the last', async () => {
  const { world, buyer, atStripe, left, months } = await paying();
  expect(await left()).toBe(6);
  expect(await world.read('/overview')).toMatchObject({ activeSubscriptions: 0, monthlyRevenue: 0 });
  await months(5);
  expect(atStripe().paid.map(({ total }) => total)).toEqual([65_000, 65_000, 65_000]);
  expect((await world.call('GET /api/account/purchases', { as: buyer })).body.items).toMatchObject([
    { paid: 195_000, running: null, isStopped: false, invoices: [{}, {}, {}] },
  ]);
  expect((await world.subjectsTo(buyer)).filter((one) => one.endsWith('paid in full'))).toHaveLength(1);
  expect(await left()).toBe(6);
  await expectBooksToEqualStripes(world);
});

test.for(['2026-06-10T09:00:00Z', '2026-12-31T09:00:00Z'])(
  'Stripe takes no payment too many from %s, even if the site never runs again',
  async (now) => {
    const { world, atStripe } = await paying({ clock: newClock(now) });
    world.clock.advanceDays(400);
    await fetch(world.stripe.url);
    expect(atStripe()).toMatchObject({ paid: [{}, {}, {}], subscription: { status: 'canceled' } });
  },
);

test('a failed instalment has days of grace, then leaves the share that is paid for, until it is settled', async () => {
  const { world, buyer, atStripe, left } = await paying({ card: 'lapsing' });
  await daysPass(world, 31);
  expect(await left()).toBe(6);
  expect((await world.read('/purchases?show=owing')).items).toHaveLength(1);
  await daysPass(world, world.dependencies.catalogue.pricing.graceDays);
  expect(await left()).toBe(2);
  expect((await world.subjectsTo(buyer)).filter((one) => one.includes('did not go through'))).toHaveLength(1);

  payInvoice(world.stripe, atStripe().invoices.at(-1));
  await world.settle();
  expect(await left()).toBe(6);
  await expectBooksToEqualStripes(world);
});

test('when Stripe gives up, the buyer is told and keeps what is paid for', async () => {
  const { world, buyer, left, months } = await paying({ card: 'lapsing' });
  await months(2);
  expect(await left()).toBe(2);
  expect(await world.subjectsTo(buyer)).toContain('Your payments for A season of coaching have stopped');
  expect((await world.read('/purchases?show=owing')).items).toEqual([]);
});

test('staff can stop the instalments', async () => {
  const { world, buyer, atStripe, left, months } = await paying();
  await months(1);
  for (let tap = 0; tap < 2; tap++)
    expect((await world.act(`DELETE /purchases/${buyer.purchaseId}/instalments`)).status).toBe(200);
  await months(2);
  expect(atStripe().paid).toHaveLength(2);
  expect(await left()).toBe(4);
  expect(await world.actions()).toEqual(['billing.instalments-stopped']);
});

test('refunding all that was paid stops the rest', async () => {
  const { world, atStripe, left, months } = await paying();
  await refundPart(world, world.admin, atStripe().paid[0], 650);
  await months(2);
  expect(atStripe().paid).toHaveLength(1);
  expect(await left()).toBe(0);
});

test('a suspended buyer is not charged, and pays the rest once restored', async () => {
  const { world, buyer, atStripe, months } = await paying();
  await world.act(`PATCH /users/${buyer.id}`, { suspended: true });
  await world.settle();
  await months(4);
  expect(atStripe().paid).toHaveLength(1);
  await world.act(`PATCH /users/${buyer.id}`, { suspended: false });
  await world.settle();
  await months(4);
  expect(atStripe()).toMatchObject({ paid: [{}, {}, {}], subscription: { status: 'canceled' } });
  await expectBooksToEqualStripes(world);
});
