import { expect, onTestFinished, test } from 'vitest';
import { offers } from '#domain/site/offered.ts';
import { startPolarStandIn } from '#local/polar/stand-in.ts';
import { DEMO, DEMO_PASSWORD } from '#local/seed/demo-accounts.ts';
import { seedOnce } from '#local/seed/seed.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { catalogueOf, OWN_CONTENT } from '../../support/catalogue.ts';
import { signedInAgain } from '../../support/stack.ts';
import { newClock } from '../../support/world.ts';

test('the demo can be seeded on the owner’s own content, as `npm start` does', async () => {
  const clock = newClock(new Date().toISOString());
  const polar = await startPolarStandIn({ port: 0, clock });
  onTestFinished(() => polar.close());
  const world = await newBillingWorld({
    clock,
    polar,
    catalogue: catalogueOf(OWN_CONTENT, { samples: true }),
  });
  await seedOnce(world.dependencies, world.stripe, polar);

  if (offers('affiliates')) {
    const partner = await signedInAgain({ ...DEMO.partner, password: DEMO_PASSWORD });
    expect((await world.call('GET /api/partner', { as: partner })).body.signUps).toBeGreaterThan(0);
  }
  const sponsor = await signedInAgain({ ...DEMO.sponsor, password: DEMO_PASSWORD });
  const [{ id }] = (await world.call('GET /api/companies', { as: sponsor })).body.sponsored;
  expect((await world.call(`GET /api/sponsor/companies/${id}`, { as: sponsor })).body.seats.taken).toBe(5);
  const as = await signedInAgain({ ...DEMO.member, password: DEMO_PASSWORD });
  if (world.dependencies.catalogue.diary.sessionTypes.some(({ price, credit }) => price && !credit))
    expect((await world.call('GET /api/credits', { as })).body.items.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['bought', 'used', 'returned']),
    );
  expect((await world.call('GET /api/dashboard', { as })).body).toMatchObject({
    membership: { hasAccess: true },
  });
});
