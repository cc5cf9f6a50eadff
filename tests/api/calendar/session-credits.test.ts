import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/durations.ts';
import { bookings } from '#functions/features/calendar/booking/collections.ts';
import { creditEntries, creditLots } from '#functions/features/members/credits/collections.ts';
import { readLot, rereadMember, setCredits, setGrants } from '#functions/features/members/public.ts';
import { doneBy } from '../../support/audit.ts';
import { newPayer } from '../../support/programme.ts';
import { bookType, creditsOf, give, standingOf, timesFor, typeIn } from '../../support/sessions.ts';
import { newWorld } from '../../support/world.ts';

const kindsOf = async (world, as) => (await creditsOf(world, as)).items.map(({ kind }) => kind).toReversed();

function setLot({ db, dependencies }, lot) {
  return db.runTransaction(async (transaction) => {
    const wanted = { memberId: null, name: 'Pool', sessionType: null, expiresAt: null, ...lot };
    setCredits(dependencies, transaction, await readLot(dependencies, transaction, lot.id), wanted);
  });
}

function setSeat({ db, dependencies }, { id }, isHeld) {
  const seat = { source: 'seat', name: 'Sample Ltd', plan: 'none', opens: [], endsAt: null };
  return db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, id);
    setGrants(dependencies, transaction, member, 'company', isHeld ? [seat] : [], 'system');
  });
}

test('the month’s session is used first, and then the credit that expires soonest', async () => {
  const world = newWorld();
  const [admin, as] = [await world.newStaff(), await newPayer(world)];
  await give(world, admin, as, 1);
  await give(world, admin, as, 1, { lastDay: '2026-06-20' });
  const times = await timesFor(world, as);
  const left = async () =>
    (await creditsOf(world, as)).lots.map(({ expiresAt }) => expiresAt !== null).sort();

  expect(times[0].paidBy).toBe('plan');
  await bookType(world, as, 'coaching', times[0]);
  expect(await left()).toEqual([false, true]);
  expect((await timesFor(world, as))[0].paidBy).toBe('credit');
  const { id } = await bookType(world, as, 'coaching', times[1]);
  await bookType(world, as, 'coaching', times[1], { id });
  expect(await left(), 'sent twice').toEqual([false]);
  expect((await bookType(world, as, 'coaching', times.at(-1), { id })).body.error.message).toContain(
    'runs out on 20 June',
  );
  await bookType(world, as, 'coaching', times[2]);
  expect((await bookType(world, as, 'coaching', times[3])).status).toBe(402);
  expect(await standingOf(world, as)).toMatchObject({ usedThisMonth: 1, credits: 0 });
});

test('a credit needs no approval and no plan, and its session still comes with an invitation', async () => {
  const world = newWorld();
  const [admin, as] = [await world.newStaff(), await world.newMember({ plan: 'mind' })];
  await give(world, admin, as, 2);
  expect((await bookType(world, as, 'coaching', (await timesFor(world, as))[0])).status).toBe(200);
  world.clock.advanceDays(8);
  expect((await bookType(world, as, 'check-in', (await timesFor(world, as, 'check-in'))[0])).status).toBe(
    200,
  );
  const letter = (await world.mailTo(as.email)).find(
    ({ subject }) => subject === 'Your quick check is booked',
  );
  expect(letter.text).toContain('https://meet.example.com/');
  expect((await world.call('GET /api/session-slots?kind=coaching', { as })).status).toBe(402);
});

test('a session that has only a price takes only a credit of its own, which outlives the type', async () => {
  const world = newWorld();
  const [admin, as] = [await world.newStaff(), await newPayer(world)];
  await give(world, admin, as, 1);
  const [first, second] = await timesFor(world, as, 'survey');
  expect((await bookType(world, as, 'survey', first)).status).toBe(402);
  await give(world, admin, as, 2, { type: 'survey' });
  const { id } = await bookType(world, as, 'survey', first);

  world.dependencies.catalogue.diary.sessionTypes = [];
  expect((await bookType(world, as, 'survey', second, { id })).status, 'a move').toBe(200);
  expect(await standingOf(world, as)).toMatchObject({
    sessions: [{ title: 'Orchard survey', start: second.start }],
    types: [{ id: 'coaching', credits: 2 }],
  });
});

test('two colleagues race for a pool’s last credit, and one wins', { timeout: 120_000 }, async () => {
  const world = newWorld();
  const people = [await world.newMember(), await world.newMember()];
  for (const person of people) await setSeat(world, person, true);
  await setLot(world, { id: 'pool', holderId: 'company', total: 1 });
  const times = await timesFor(world, people[0]);
  const replies = await Promise.all(people.map((as, index) => bookType(world, as, 'coaching', times[index])));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 402]);
  expect(await world.stored(creditLots)).toMatchObject([{ used: 1, balance: 0 }]);
  expect(await world.stored(bookings)).toMatchObject([{ lotId: 'pool' }]);
});

test('two tabs race for a member’s last credit, and one wins', async () => {
  const world = newWorld();
  const as = await world.newMember();
  await give(world, await world.newStaff(), as, 1);
  const times = (await timesFor(world, as)).slice(0, 2);
  const replies = await Promise.all(times.map((time) => bookType(world, as, 'coaching', time)));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(await world.stored(creditLots)).toMatchObject([{ used: 1, balance: 0 }]);
});

test('a member is warned once of credits that are running out, and the ledger shows them expire', async () => {
  const world = newWorld();
  const as = await newPayer(world, 'heart');
  await give(world, await world.newStaff(), as, 2, { lastDay: '2026-07-10' });
  const warningsAfter = async (days) => {
    world.clock.advanceDays(days);
    return (await world.mailTo(as.email)).filter(({ subject }) => subject.includes('still to book')).length;
  };
  expect([await warningsAfter(10), await warningsAfter(7), await warningsAfter(13)]).toEqual([0, 1, 1]);
  expect((await creditsOf(world, as)).left, 'on the last day').toBe(2);
  expect(await warningsAfter(1)).toBe(1);
  expect(await creditsOf(world, as)).toMatchObject({
    left: 0,
    items: [{ kind: 'expired', change: -2 }, { kind: 'given' }],
  });
});

test('a pool gets its credit back when a seat ends, and when an account is deleted', async () => {
  const world = newWorld();
  const [moves, goes] = [await world.newMember(), await world.newMember()];
  await setLot(world, { id: 'pool', holderId: 'company', total: 2 });
  for (const as of [moves, goes]) {
    await setSeat(world, as, true);
    await bookType(world, as, 'coaching', (await timesFor(world, as))[0]);
  }
  await world.jobs.sweep();
  expect(await world.stored(creditLots)).toMatchObject([{ balance: 0 }]);

  await setSeat(world, moves, false);
  await world.call('DELETE /api/account', { as: goes });
  expect((await world.mailTo(moves.email)).at(-1).text).toContain('your seat has ended');
  expect(await world.stored(creditLots)).toMatchObject([{ used: 0, balance: 2 }]);
  expect(JSON.stringify(await world.stored(creditEntries))).not.toContain(goes.id);
});

test('when credits are refunded, the furthest sessions go until the rest are covered', async () => {
  const world = newWorld();
  const as = await world.newMember();
  const lot = { id: 'package', holderId: as.id, memberId: as.id };
  await setLot(world, { ...lot, total: 3 });
  const times = (await timesFor(world, as)).slice(0, 3);
  for (const time of times) await bookType(world, as, 'coaching', time);
  await setLot(world, { ...lot, total: 1 });
  await world.jobs.sweep();
  expect(await standingOf(world, as)).toMatchObject({ credits: 0, sessions: [{ start: times[0].start }] });
});

test('a credit comes back in time, and is spent after that only when the member has agreed', async () => {
  const world = newWorld();
  const [admin, as] = [await world.newStaff(), await newPayer(world, 'heart')];
  await give(world, admin, as, 2);
  const times = await timesFor(world, as, 'pruning');
  expect([times[0].isLate, times.at(-1).isLate]).toEqual([true, false]);
  world.clock.advance(MINUTE);
  const far = await bookType(world, as, 'pruning', times.at(-1));
  world.clock.advance(MINUTE);
  await world.call(`DELETE /api/sessions/${far.id}?late=spend`, { as });
  world.clock.advance(MINUTE);
  const { id } = await bookType(world, as, 'pruning', times[0]);

  expect((await bookType(world, as, 'pruning', times.at(-1), { id })).body.error.message).toContain(
    'until 14 days before',
  );
  expect((await world.call(`DELETE /api/sessions/${id}`, { as })).body.error.message).toContain(
    'it is spent',
  );
  expect((await world.call(`DELETE /api/sessions/${id}?late=spend`, { as })).status).toBe(200);
  expect(await kindsOf(world, as)).toEqual(['given', 'used', 'returned', 'used']);
  expect((await creditsOf(world, as)).left).toBe(1);
  expect((await timesFor(world, as, 'pruning'))[0].start, 'the time is free again').toBe(times[0].start);
  expect(
    (await world.mailTo(as.email)).filter(({ text }) => text.includes('so the session is spent')),
  ).toHaveLength(1);
});

test('a late cancellation spends the month’s session, but a longer notice does not reach back', async () => {
  const world = newWorld();
  const as = await newPayer(world);
  const times = await timesFor(world, as);
  const early = await bookType(world, as, 'coaching', times[0]);
  world.dependencies.catalogue.diary.cancelNoticeHours = 48;
  expect((await world.call(`DELETE /api/sessions/${early.id}`, { as })).status).toBe(200);

  const { id } = await bookType(world, as, 'coaching', times[0]);
  await world.call(`DELETE /api/sessions/${id}?late=spend`, { as });
  expect(await standingOf(world, as)).toMatchObject({ usedThisMonth: 1, sessions: [] });
  expect((await bookType(world, as, 'coaching', times[1])).status).toBe(402);
});

test('a suspension returns the credit, however late', async () => {
  const world = newWorld();
  const [admin, as] = [await world.newStaff(), await newPayer(world, 'heart')];
  await give(world, admin, as, 1);
  await bookType(world, as, 'pruning', (await timesFor(world, as, 'pruning'))[0]);
  await world.call(`PATCH /api/admin/users/${as.id}`, { as: admin, body: { suspended: true } });
  await world.jobs.sweep();
  expect(await world.stored(creditLots)).toMatchObject([{ balance: 1 }]);
});

test('a buffer keeps other sessions away, on the list and in a race', async () => {
  const world = newWorld();
  const [as, other] = [await newPayer(world), await newPayer(world)];
  typeIn(world, 'pruning').bufferAfter = 30;
  const [first] = await timesFor(world, as, 'pruning');
  await bookType(world, as, 'pruning', first);
  const anHourOn = new Date(Date.parse(first.start) + HOUR).toISOString();
  const { slots } = (await world.call('GET /api/booking/slots')).body;
  expect(slots.map(({ start }) => start)).not.toContain(anHourOn);
  expect((await bookType(world, other, 'coaching', { start: anHourOn })).status).toBe(409);
});

test('a required question must be answered, and one that has gone is not answered in silence', async () => {
  const world = newWorld();
  const as = await newPayer(world);
  const [time] = await timesFor(world, as, 'pruning');
  const sending = async (answers) => (await bookType(world, as, 'pruning', time, { answers })).body.error;
  expect((await sending([])).fields).toEqual({ answer0: 'Please answer “Which tree is it?”' });
  expect((await sending([{ question: 'Why?', answer: 'Because' }])).message).toContain(
    'questions have changed',
  );
  expect((await bookType(world, as, 'no-such-type', time)).status).toBe(404);
});

test('an admin gives and takes back credits once each, with a reason, and a coach cannot', async () => {
  const world = newWorld();
  const [admin, coach] = [await world.newStaff(), await world.newStaff('coach')];
  const [as, other] = [await world.newMember(), await world.newMember()];
  const path = `/api/admin/users/${as.id}/credits`;
  const gift = `PUT ${path}/${randomUUID()}`;
  const body = { count: '3', reason: 'For the missed call' };
  expect((await world.call(gift, { as: coach, body })).status).toBe(403);
  expect((await world.call(gift, { as: admin, body: { ...body, reason: ' ' } })).status).toBe(422);
  expect((await world.call(gift, { as: admin, body: { ...body, lastDay: '2026-06-01' } })).status).toBe(422);
  await world.call(gift, { as: admin, body });
  await world.call(gift, { as: admin, body });
  world.clock.advance(MINUTE);

  const [lot] = (await world.call(`GET ${path}`, { as: admin })).body.lots;
  const takeBack = async (count, by = admin, from = as) => {
    const request = `POST /api/admin/users/${from.id}/credits/${lot.id}/take-back`;
    return (await world.call(request, { as: by, body: { count, left: 3, reason: 'Too many' } })).status;
  };
  expect([await takeBack(1, coach), await takeBack(1, admin, other), await takeBack(4)]).toEqual([
    403, 404, 422,
  ]);
  expect([await takeBack(2), await takeBack(2)]).toEqual([200, 409]);
  await setLot(world, { id: lot.id, holderId: as.id, total: 3 });
  expect(await creditsOf(world, as)).toMatchObject({
    left: 1,
    items: [
      { kind: 'withdrawn', change: -2, reason: 'Too many' },
      { kind: 'given', change: 3, reason: 'For the missed call' },
    ],
  });
  expect((await doneBy(world, admin)).sort()).toEqual([
    `credits.given members/${as.id}`,
    `credits.taken-back members/${as.id}`,
  ]);
});
