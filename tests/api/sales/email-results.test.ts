import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/durations.ts';
import { reportDelivery } from '#functions/features/sales/newsletter/results/report-delivery.ts';
import { leadIdOf } from '#functions/features/sales/public.ts';
import { hashId } from '#platform/hash.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newMailingWorld, NEWS, trackedIn } from '../../support/email.ts';
import { buy, daysPass, refundPart, saleAtStripe } from '../../support/offers.ts';
import { newAccount } from '../../support/stack.ts';

const LINKED = {
  ...NEWS,
  message: '[Read](https://elsewhere.example/a?b=1&c=2)',
  buttonLabel: 'Plans',
  buttonLink: '/pricing',
};
const results = async (world, id = 'a') => (await world.read(`/broadcasts/${id}`)).results;

async function send(world, id = 'a') {
  await world.act(`PUT /broadcasts/${id}`, LINKED);
  await world.pass();
}

test('news of a message counts once, in any order, with its id or without', async () => {
  const world = await newMailingWorld();
  const [fine, dead, cross] = await world.bring({}, {}, {});
  const report = (event, email, messageId) =>
    reportDelivery(world.dependencies, { event, email, messageId, at: world.clock.now(), source: 'Resend' });
  await world.act('PUT /broadcasts/a', NEWS);
  // It comes before the message is in the log.
  await report('delivered', fine, hashId('a', fine));
  await world.pass();
  await world.pass(MINUTE);
  const idOf = (email) => world.mail.to(email)[0].id;
  for (let time = 0; time < 2; time++) {
    await report('bounced', dead, idOf(dead));
    await report('delivered', dead);
    await report('delivered', cross, idOf(cross));
    await report('complained', cross);
  }
  await report('bounced', 'somebody-else@example.com', idOf(fine));
  expect(await results(world)).toMatchObject({ sent: 3, delivered: 2, bounced: 1, complained: 1 });
  expect((await world.act('POST /segment-counts', NEWS)).body.audience).toBe(1);
});

test('a person’s click counts once by link, a scanner’s never, and a link leads only where it pointed', async () => {
  const world = await newMailingWorld();
  const [reader, scanned, both] = await world.bring({}, {}, {});
  await send(world);
  const linksOf = (email) => trackedIn(world.mail.to(email)[0].html);
  const open = async (path) => (await world.call(`GET ${path}`)).headers.get('Location');

  await world.pass(HOUR);
  await Promise.all(linksOf(scanned).map(open));
  for (const link of linksOf(both)) {
    await open(link);
    await world.pass(20_000);
  }
  await world.pass(HOUR);
  expect((await results(world)).clicked).toBe(0);

  const [read, plans] = linksOf(reader);
  expect(await open(`${read}?url=https://evil.example`)).toBe('https://elsewhere.example/a?b=1&c=2');
  for (const link of [read, plans, linksOf(both)[1]]) await open(link);
  const { linkTo } = world.dependencies;
  expect(await open('/api/email-links/unknown/x')).toBe(linkTo('/'));
  await world.pass(5 * MINUTE);
  expect(await results(world)).toMatchObject({
    clicked: 2,
    links: [
      { label: 'Plans', clicked: 2 },
      { label: 'Read', clicked: 1 },
    ],
  });

  const owner = await world.newStaff('super_admin');
  await world.call(`DELETE /api/admin/leads/${leadIdOf(reader)}`, { as: owner });
  await world.pass();
  expect(await open(plans), 'after an erasure').toBe(linkTo('/pricing'));
  expect((await world.stored(mailLog)).map(({ to }) => to)).not.toContain(reader);
});

test('a trial, its first payment and a purchase follow the email that was clicked, and a refund comes off', async () => {
  const world = await newMailingWorld({}, newBillingWorld);
  const as = await newAccount();
  await world.bring({ email: as.email });
  await send(world);
  await world.pass(HOUR);
  await world.call(`GET ${trackedIn(world.mail.to(as.email)[0].text)[1]}`);
  await world.pass(DAY);
  await send(world, 'unread');
  await world.pass(HOUR);

  await world.call('POST /api/account', { as, body: {} });
  await world.verify(as);
  const { id } = await buy(world, 'crew-course', { as });
  await daysPass(world, 20);
  await world.submit(await world.checkout(as), { card: 'good' });
  await world.settle();
  const [{ total }] = (await world.atStripe(as)).paid.filter(({ total }) => total !== 14_900);
  await daysPass(world, 32);
  await refundPart(world, await world.newStaff('super_admin'), saleAtStripe(world, id).paid[0], 9);

  expect(await results(world)).toMatchObject({
    trials: 1,
    revenue: [{ amount: 14_000 + total, currency: 'gbp' }],
  });
  expect(await results(world, 'unread')).toMatchObject({ trials: 0, revenue: [{ amount: 0 }] });
  const { data } = (await world.call('GET /api/account/export', { as })).body;
  expect(data.mailLog).toContainEqual(
    expect.objectContaining({
      outcome: expect.objectContaining({ trial: true, clicked: [expect.any(String)] }),
    }),
  );
});
