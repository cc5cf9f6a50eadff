import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { payments } from '#functions/features/members/billing/collections.ts';
import { purchases } from '#functions/features/members/offers/collections.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { members } from '#platform/people.ts';
import { newBillingWorld, tryToPractise } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { linkIn } from '../../support/mail-links.ts';
import { buy, daysPass, newBuyer, order, refundPart, saleAtStripe, tryLesson } from '../../support/offers.ts';
import { creditsOf } from '../../support/sessions.ts';
import { PASSWORD, uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

const SEASON = 'season-of-coaching';
const newShop = async () => withAdmin(await newBillingWorld());
const outcomeOf = async (world, { token }) =>
  (await world.call('POST /api/purchases/outcome', { body: { token } })).body;
const left = async (world, as) => (await creditsOf(world, as)).left;

async function prove(world, as) {
  await world.settle();
  await world.call('POST /api/account/verification', { as });
  const mail = (await world.mailTo(as.email)).findLast(({ subject }) => subject.startsWith('Confirm'));
  const token = mail.text.match(/#(\S+)/)[1];
  expect((await world.call('POST /api/account/email/confirm', { body: { token } })).status).toBe(200);
  await world.settle();
}

test('a visitor buys a package, lands signed up with its sessions, and loses them when it ends', async () => {
  const world = await newShop();
  const buyer = await newBuyer(world, SEASON);
  expect(await creditsOf(world, buyer)).toMatchObject({
    left: 6,
    lots: [{ name: 'A season of coaching', expiresAt: '2026-12-10T23:59:59.000Z' }],
    items: [{ kind: 'bought', change: 6 }],
  });
  expect(await tryToPractise(world, buyer)).toBe(200);
  expect(await tryLesson(world, buyer, 'orchard-foundations')).not.toBe(200);
  const subjects = await world.subjectsTo(buyer);
  expect(subjects.filter((subject) => subject.startsWith('Thank you for buying'))).toHaveLength(1);
  expect((await world.read('/purchases')).items).toMatchObject([
    { paid: 180_000, memberId: buyer.id, buyer: { name: 'Łukasz Sample' } },
  ]);
  await expectBooksToEqualStripes(world);

  await daysPass(world, 184);
  expect(await creditsOf(world, buyer)).toMatchObject({ left: 0, items: [{ kind: 'expired' }, {}] });
  expect(await tryToPractise(world, buyer)).toBe(402);
  expect((await world.subjectsTo(buyer)).filter((subject) => /trial/i.test(subject))).toEqual([]);
});

test('coming back from Stripe proves nothing, and needs no event', async () => {
  const world = await newShop();
  const ordered = await order(world, SEASON);
  expect(await outcomeOf(world, ordered)).toMatchObject({ state: 'open' });
  const early = { token: ordered.token, password: PASSWORD };
  expect((await world.call('POST /api/purchases/password', { body: early })).status).toBe(409);
  expect(await world.stored(members)).toEqual([]);

  await world.submit(ordered.url, { card: 'good' });
  const tabs = await Promise.all([outcomeOf(world, ordered), outcomeOf(world, ordered)]);
  expect(tabs).toMatchObject([0, 1].map(() => ({ state: 'paid', account: 'new' })));
  expect(await world.stored(members)).toHaveLength(1);
  expect(await outcomeOf(world, { token: randomUUID() })).toMatchObject({ error: { code: 'not_found' } });
});

test('a payment whose events are lost, and whose buyer never comes back, still arrives', async () => {
  const world = await newShop();
  const { url, email } = await order(world, SEASON);
  await world.submit(url, { card: 'good' });
  world.stripe.state.events.length = 0;
  world.clock.advance(70 * MINUTE);
  await world.jobs.sweep();
  const mail = (await world.mailTo(email)).find(({ subject }) => subject.startsWith('Thank you'));
  expect(mail.text).toContain('Choose your password');
  await expectBooksToEqualStripes(world);
});

test('a password can be chosen once, and only for an account that the purchase made', async () => {
  const world = await newShop();
  const choose = async ({ token }) =>
    (await world.call('POST /api/purchases/password', { body: { token, password: 'another-one' } })).status;
  const first = await buy(world, SEASON);
  expect([await choose(first), await choose(first)]).toEqual([200, 409]);

  const member = await world.newMember();
  await prove(world, member);
  const gift = await buy(world, SEASON, { email: member.email.toUpperCase() });
  expect(await outcomeOf(world, gift)).toMatchObject({ account: 'ready' });
  expect(await choose(gift)).toBe(409);
  expect(await left(world, member)).toBe(6);
});

test('what is bought at an address waits until its account has proved it', async () => {
  const world = await newShop();
  const member = await world.newMember();
  const ordered = await buy(world, SEASON, { email: member.email });
  expect(await outcomeOf(world, ordered)).toMatchObject({ state: 'paid', account: 'waiting' });
  expect(await left(world, member)).toBe(0);
  expect((await world.read('/purchases?show=unclaimed')).items).toHaveLength(1);

  await prove(world, member);
  expect(await left(world, member)).toBe(6);
  expect(await world.stored(payments)).toMatchObject([{ memberId: member.id }]);
  expect((await world.read('/purchases?show=unclaimed')).items).toEqual([]);
});

test('a double tap opens one checkout, a second try closes the first, and one that is left is closed', async () => {
  const world = await newShop();
  const same = { token: randomUUID(), email: uniqueEmail() };
  const [one, two] = await Promise.all([order(world, SEASON, same), order(world, SEASON, same)]);
  expect(two.url).toBe(one.url);
  await order(world, SEASON, { replaces: one.token, payBy: 'instalments' });
  expect((await world.submit(one.url, { card: 'good' })).text).toContain('has expired');

  await daysPass(world, 1);
  expect(await world.stored(purchases)).toMatchObject([{ state: 'closed' }, { state: 'closed' }]);
  expect(await world.stored(members)).toEqual([]);
});

test('nobody is charged a price that they did not see, and an edit changes nothing bought', async () => {
  const world = await newShop();
  const offer = world.dependencies.catalogue.offers.find(({ offerId }) => offerId === SEASON);
  const buyer = await newBuyer(world, SEASON);
  Object.assign(offer, { price: 200_000, gives: { ...offer.gives, sessions: 1 } });
  expect((await order(world, SEASON, { amount: 180_000 })).body.error.message).toContain('price has changed');
  await daysPass(world, 2);
  expect(await left(world, buyer)).toBe(6);
  expect((await order(world, 'no-such-offer')).status).toBe(404);
  expect((await order(world, 'crew-course', { payBy: 'instalments' })).status).toBe(422);
});

test('a suspended member cannot buy, and with no Stripe key a buyer is told so', async () => {
  const world = await newShop();
  const as = await world.newMember();
  await world.act(`PATCH /users/${as.id}`, { suspended: true });
  expect((await order(world, SEASON, { as })).status).toBe(403);
  expect((await order(newWorld(), SEASON)).body.error.message).toContain('not set up');
});

test('a bundle gives a plan for its months, and a course for as long as it lasts', async () => {
  const world = await newShop();
  const as = await world.newMember({ plan: 'heart' });
  await buy(world, 'orchard-bundle', { as });
  expect((await world.billing(as)).membership).toMatchObject({ plan: 'mind', source: 'purchase' });
  const opens = async () =>
    Promise.all(
      ['leading-a-crew', 'selling-the-crop'].map(async (id) => (await tryLesson(world, as, id)) === 200),
    );
  expect(await opens()).toEqual([true, true]);
  await daysPass(world, 94);
  expect(await opens()).toEqual([false, true]);
  await daysPass(world, 273);
  expect(await opens()).toEqual([false, false]);
});

test('a course opens alone and for good, and is not paid for twice', async () => {
  const world = await newShop();
  const buyer = await newBuyer(world, 'crew-course');
  await prove(world, buyer);
  await daysPass(world, 800);
  expect(await tryLesson(world, buyer, 'leading-a-crew')).toBe(200);
  expect(await tryLesson(world, buyer, 'selling-the-crop')).toBe(402);
  expect((await world.call('GET /api/courses/selling-the-crop', { as: buyer })).body.offer).toMatchObject({
    href: '/offers/orchard-bundle',
  });
  expect((await order(world, 'crew-course', { as: buyer })).body.error.message).toContain('already bought');

  const again = await buy(world, 'crew-course', { email: buyer.email });
  await world.settle();
  expect(saleAtStripe(world, again.id).paid).toMatchObject([{ payment: { amount_refunded: 14_900 } }]);
  expect(await tryLesson(world, buyer, 'leading-a-crew')).toBe(200);
  await expectBooksToEqualStripes(world);
});

test('a refund takes its share of the sessions, and a whole one takes all', async () => {
  const world = await newShop();
  const buyer = await newBuyer(world, SEASON);
  const [invoice] = saleAtStripe(world, buyer.purchaseId).paid;
  await refundPart(world, world.admin, invoice, 700);
  expect(await left(world, buyer)).toBe(4);
  expect(
    (await world.mailTo(buyer.email)).find(({ subject }) => subject.includes('refunded')).text,
  ).toContain('4 of the 6 sessions');
  await refundPart(world, world.admin, invoice, 1100);
  expect(await left(world, buyer)).toBe(0);
  expect(await tryToPractise(world, buyer)).toBe(402);
  expect((await world.subjectsTo(buyer)).filter((subject) => subject.includes('refunded')).sort()).toEqual([
    'We have refunded £1,100',
    'We have refunded £700',
  ]);
  await expectBooksToEqualStripes(world);
});

test('a dispute takes the sessions away, and winning it brings them back', async () => {
  const world = await newShop();
  const buyer = await newBuyer(world, SEASON);
  const [invoice] = saleAtStripe(world, buyer.purchaseId).paid;
  for (const [status, sessions] of [
    ['needs_response', 0],
    ['won', 6],
  ]) {
    dispute(world.stripe, invoice, status);
    await world.settle();
    expect(await left(world, buyer)).toBe(sessions);
    await expectBooksToEqualStripes(world);
  }
});

test('a buyer’s export has the purchase, and erasing them keeps the money under no name', async () => {
  const world = await newShop();
  const buyer = await newBuyer(world, SEASON, { payBy: 'instalments' });
  const { body: exported } = await world.call('GET /api/account/export', { as: buyer });
  expect(JSON.stringify(exported)).toContain('A season of coaching');
  const open = await order(world, 'crew-course', { as: buyer });

  world.stripe.faults.down = true;
  expect((await world.call('DELETE /api/account', { as: buyer })).status).toBe(200);
  await world.settle();
  world.stripe.faults.down = false;
  await daysPass(world, 1);
  await daysPass(world, 70);
  expect(saleAtStripe(world, buyer.purchaseId)).toMatchObject({
    paid: [{}],
    subscription: { status: 'canceled' },
  });
  expect(saleAtStripe(world, open.id).session.status).toBe('expired');
  expect(await world.stored(purchases)).toEqual([]);
  expect(await world.stored(members)).toEqual([]);
  expect(await world.stored(payments)).toMatchObject([{ memberId: null, payer: null, amount: 65_000 }]);
});

test('a private offer is paid for once, by somebody with no account', async () => {
  const world = await newShop();
  const email = uniqueEmail();
  const terms = {
    email,
    name: 'Ελένη',
    title: 'A year together',
    price: '9,000',
    sessions: 12,
    validMonths: 12,
  };
  for (let tap = 0; tap < 2; tap++) expect((await world.act('POST /private-offers', terms)).status).toBe(200);
  const [mail, ...more] = await world.mailTo(email);
  expect(more).toEqual([]);
  const wanted = { private: linkIn(mail, '/buy').hash.slice(1) };
  expect((await world.read('/private-offers')).items).toMatchObject([{ price: '£9,000', to: { email } }]);

  const stale = await order(world, wanted);
  const buyer = await newBuyer(world, wanted, { email });
  expect((await world.submit(stale.url, { card: 'good' })).text).toContain('has expired');
  expect(await left(world, buyer)).toBe(12);
  expect((await order(world, wanted)).status).toBe(404);
  expect((await world.read('/private-offers')).items).toEqual([]);
});

test('a member finds their private offer in their account, until it is withdrawn', async () => {
  const world = await newShop();
  const as = await world.newMember();
  const terms = {
    email: as.email,
    name: 'Sam',
    title: 'Six months',
    price: 3000,
    plan: 'kokoro',
    planMonths: 6,
  };
  await world.act('POST /private-offers', terms);
  const offered = async () => (await world.call('GET /api/account/purchases', { as })).body.offered;
  expect(await offered()).toBeNull();
  await prove(world, as);
  const { url } = await order(world, { private: (await offered()).href.split('#')[1] }, { as });

  await world.act(`DELETE /private-offers/${as.id}`);
  expect(await offered()).toBeNull();
  expect((await world.submit(url, { card: 'good' })).text).toContain('has expired');
  expect(await world.actions()).toEqual(
    expect.arrayContaining(['billing.offer-made', 'billing.offer-withdrawn']),
  );
});

test.for([
  [{ price: 100 }, 'so that the buyer gets something'],
  [{ price: 100, sessions: 2 }, 'how long the sessions last'],
  [{ price: 100, sessions: 2, validMonths: 2, instalments: 3 }, 'does not divide into 3'],
  [{ price: 'lots', sessions: 2, validMonths: 2 }, 'The price'],
])('a private offer of %j is refused with the cause', async ([terms, cause]) => {
  const world = await withAdmin();
  const reply = await world.act('POST /private-offers', {
    email: uniqueEmail(),
    name: 'Sam',
    title: 'It',
    ...terms,
  });
  expect(reply.body.error.message).toContain(cause);
});
