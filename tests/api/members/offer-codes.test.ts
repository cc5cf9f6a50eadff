import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { codeUses } from '#functions/features/members/codes/collections.ts';
import { privateOffers } from '#functions/features/members/offers/collections.ts';
import { refundPurchase } from '#functions/features/members/public.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { buy, daysPass, newBuyer, order, saleAtStripe, tryLesson } from '../../support/offers.ts';
import { uniqueEmail } from '../../support/stack.ts';

/** £1,800, or three payments of £650. */
const SEASON = { offer: 'season-of-coaching', code: 'sPRING' };
/** £149. */
const COURSE = { offer: 'crew-course', code: 'spring' };

async function withCode(terms) {
  const world = await withAdmin(await newBillingWorld());
  const made = await world.act('POST /codes', { name: 'Spring', appliesTo: 'offers', ...terms });
  expect(made.status).toBe(200);
  return {
    ...world,
    quoted: async (wanted) => (await world.call(`GET /api/quote?${new URLSearchParams(wanted)}`)).body,
    counts: async () => (await world.read('/codes')).items[0],
    charges: (id) => saleAtStripe(world, id).paid.map(({ total }) => total),
  };
}

test('the page, the order form and each charge agree, at once or in instalments', async () => {
  const world = await withCode({ amount: 100 });
  expect((await world.counts()).link).toMatch(/\/offers\?code=SPRING$/);
  expect((await world.call('GET /api/codes?for=offers&code=spring')).body.prices[SEASON.offer]).toEqual({
    amount: 170_000,
    figure: '£1,700',
    note: 'instead of £1,800. Or 3 monthly payments of £616.66',
  });
  expect(await world.quoted(SEASON)).toMatchObject({
    price: 170_000,
    instalments: { count: 3, amount: 61_666 },
    code: { name: 'SPRING', problem: null, usualPrice: 180_000 },
  });
  expect((await order(world, SEASON, { amount: 180_000 })).body.error.message).toContain('price has changed');

  const member = await world.newMember();
  const atOnce = await buy(world, SEASON, { as: member });
  const visitor = await newBuyer(world, SEASON, { payBy: 'instalments' });
  await world.act('POST /codes/spring/end');
  await daysPass(world, 130);
  expect(world.charges(atOnce.id)).toEqual([170_000]);
  expect(world.charges(visitor.purchaseId)).toEqual([61_666, 61_666, 61_666]);
  expect((await world.call('GET /api/account/purchases', { as: visitor })).body.items).toMatchObject([
    { paid: 184_998, isStopped: false, running: null },
  ]);
  expect((await world.read('/codes/spring/uses')).items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ memberId: member.id, state: 'used', amount: 10_000 }),
      expect.objectContaining({ memberId: visitor.id, name: 'Łukasz Sample', amount: 10_002 }),
    ]),
  );
  await expectBooksToEqualStripes(world);
});

test.for([{ percent: 100 }, { amount: '148.80' }, { amount: 500 }])(
  'with %o a course is free, and gives a visitor an account and the course',
  async (terms) => {
    const world = await withCode(terms);
    expect(await world.quoted(COURSE)).toMatchObject({ price: 0, instalments: null });
    const as = await newBuyer(world, COURSE);
    await daysPass(world, 2);
    expect(await tryLesson(world, as, 'leading-a-crew')).toBe(200);
    expect([world.charges(as.purchaseId), (await world.read('/payments')).items]).toEqual([[], []]);
    expect(await world.counts()).toMatchObject({ used: 1, held: 0 });
    expect(await world.subjectsTo(as)).toContain('Thank you for buying The crew course');
  },
);

test('a free package has no instalments, gives nothing until it is confirmed, and can be withdrawn', async () => {
  const world = await withCode({ percent: 100, cap: 1 });
  const as = await world.newMember();
  const credits = async () => (await world.call('GET /api/credits', { as })).body.lots;
  expect((await order(world, SEASON, { as, payBy: 'instalments' })).status).toBe(422);
  const { id, token, url } = await order(world, SEASON, { as });
  await world.call('POST /api/purchases/outcome', { body: { token } });
  expect(await credits()).toEqual([]);
  await world.submit(url, { card: 'good' });
  await world.settle();
  expect(await credits()).toMatchObject([{ left: 6 }]);
  expect((await order(world, SEASON, { as, token })).url).toContain(`/buy/done?id=${id}`);

  await refundPurchase(world.dependencies, id, 'It cannot be given.');
  await daysPass(world, 0);
  expect(await credits()).toEqual([]);
  expect(await world.subjectsTo(as)).toContain('Your order for A season of coaching has been withdrawn');
});

test('ten visitors race for the last use, one gets it, and it comes free when they walk away', async () => {
  const world = await withCode({ percent: 100, cap: 1 });
  const tries = await Promise.all(Array.from({ length: 10 }, () => order(world, COURSE)));
  expect(tries.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect(world.stripe.state.sales).toHaveLength(1);

  world.clock.advance(35 * MINUTE);
  await world.settle();
  expect((await world.submit(tries.find(({ url }) => url).url, { card: 'good' })).text).toContain('expired');
  // Paid for at the last moment, with no word from Stripe.
  await world.submit((await order(world, COURSE)).url, { card: 'good' });
  world.stripe.state.events.length = 0;
  world.clock.advance(35 * MINUTE);
  await world.settle();
  expect(await world.counts()).toMatchObject({ used: 1, held: 0 });
  expect((await order(world, COURSE)).body.error.message).toBe('The code SPRING has been used up.');
}, 120_000);

test('a buyer who leaves keeps the code, is not in their own way, and has one use in all', async () => {
  const world = await withCode({ percent: 10, appliesTo: 'both', cap: 1 });
  const first = await order(world, SEASON, { partnerTag: 'abc' });
  expect(saleAtStripe(world, first.id).session.cancel_url).toMatch(/coaching&code=SPRING&ref=abc$/);
  expect((await order(world, SEASON, { token: first.token, email: first.email })).url).toBe(first.url);
  const unreduced = await order(world, SEASON.offer, { token: first.token });
  expect(unreduced.body.error.message).toContain('another order');

  const corrected = await order(world, SEASON, { replaces: first.token });
  const otherTab = await buy(world, COURSE, { email: corrected.email });
  for (const { url } of [first, corrected])
    expect((await world.submit(url, { card: 'good' })).text).toContain('expired');
  expect([world.charges(otherTab.id), await world.counts()]).toMatchObject([[13_410], { used: 1, held: 0 }]);
});

test('a use stays with its inbox after the account is deleted, without its name', async () => {
  const world = await withCode({ percent: 10 });
  const as = await newBuyer(world, COURSE);
  const { data } = (await world.call('GET /api/account/export', { as })).body;
  expect(data.codeUses).toMatchObject([{ code: 'SPRING', amount: 1490 }]);
  await world.call('DELETE /api/account', { as });
  await daysPass(world, 0);
  expect(await world.stored(codeUses)).toMatchObject([{ memberId: null, name: '', state: 'used' }]);
  const again = await order(world, SEASON, { email: as.email.replace('@', '+again@') });
  expect(again.body.error.message).toBe('You have already used the code SPRING.');
});

test('a use is lost neither to Stripe being down nor to a bank payment that never clears', async () => {
  const world = await withCode({ percent: 10, cap: 1 });
  world.stripe.faults.down = true;
  expect((await order(world, COURSE)).status).toBe(503);
  world.stripe.faults.down = false;
  const { id } = await order(world, COURSE);
  saleAtStripe(world, id).session.status = 'complete';
  await daysPass(world, 1);
  expect(await world.counts()).toMatchObject({ used: 1, held: 0 });
  await daysPass(world, 22);
  expect(await world.counts()).toMatchObject({ used: 0, held: 0, works: true });
});

test('a code that does not work says why, and opens no checkout at the full price', async () => {
  const world = await withCode({ percent: 10 });
  await world.act('POST /codes', { name: 'PLANS', percent: 5, appliesTo: 'plans' });
  const email = uniqueEmail();
  const agreed = { name: 'Sam', email, title: 'Agreed', price: 900, sessions: 3, validMonths: 6 };
  await world.act('POST /private-offers', agreed);
  const [{ token }] = await world.stored(privateOffers);
  for (const [wanted, reason] of [
    [{ ...COURSE, code: 'plans' }, 'is for plans'],
    [{ ...COURSE, code: 'a/b' }, 'no code A/B'],
    [{ private: token, code: 'spring' }, 'agreed with you'],
  ]) {
    const { price, code } = await world.quoted(wanted);
    expect(code).toMatchObject({ usualPrice: price, problem: expect.stringContaining(reason) });
    expect((await order(world, wanted)).body.error.fields.code).toContain(reason);
  }
  expect(world.stripe.state.sales).toEqual([]);
});
