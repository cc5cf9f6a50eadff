import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR } from '#domain/time/durations.ts';
import { companySeats, sponsors } from '#functions/features/members/organisations/collections.ts';
import { DETAILS, membershipOf, newCompany, newProved } from '../../support/companies.ts';
import { linkIn } from '../../support/mail-links.ts';
import { bookType, give, standingOf, timesFor } from '../../support/sessions.ts';
import { newAccount, PASSWORD, signedInAgain, uniqueEmail } from '../../support/stack.ts';

const creditsLeft = async (world, as) => (await standingOf(world, as)).credits;

async function book(world, as, index = 0) {
  const time = (await timesFor(world, as, 'check-in'))[index];
  const { id, status } = await bookType(world, as, 'check-in', time);
  expect(status).toBe(200);
  return { ...time, id };
}

async function hold(world, owner, { id, start }, attendance = 'attended') {
  world.clock.set(start);
  const reply = await world.call(`PUT /api/admin/sessions/${id}/attendance`, {
    as: owner,
    body: { attendance },
  });
  expect(reply.body).toEqual({});
  await world.settle();
}

async function moveAddress(world, as) {
  const email = uniqueEmail();
  await world.call('POST /api/account/email', { as, body: { email } });
  const token = linkIn((await world.mailTo(email))[0], '/verify-email').hash.slice(1);
  expect((await world.call('POST /api/account/email/confirm', { body: { token } })).status).toBe(200);
  await world.settle();
  return signedInAgain({ ...as, email });
}

test('somebody with no account is invited, reads what the company will see, and takes the seat once', async () => {
  const { world, sell, invite, tokenFor, answer, view, people } = await newCompany();
  const [orderId, email] = [await sell(), uniqueEmail()];
  await invite(orderId, `山田 Łukasz <${email.toUpperCase()}>`);
  expect((await invite(orderId, email)).body, 'sent twice').toEqual({ invited: 0, already: 1, noRoom: 0 });
  const token = await tokenFor(email);
  expect((await world.mailTo(email)).map(({ text }) => text)).toEqual([expect.stringContaining('never see')]);
  expect((await answer('check', token)).body).toMatchObject({
    name: '山田 Łukasz',
    sessions: 2,
    needsPassword: true,
  });
  expect((await answer('accept', token, { name: 'Łukasz', password: 'x' })).body.error.fields).toHaveProperty(
    'password',
  );
  expect((await view()).seats).toEqual({ taken: 0, invited: 1, free: 2 });

  const accepting = { name: 'Łukasz', password: PASSWORD, timeZone: 'Pacific/Auckland' };
  expect((await answer('accept', token, accepting)).body).toEqual({});
  expect((await answer('accept', token, { ...accepting, password: 'another-password' })).status).toBe(404);
  const as = await signedInAgain({ email, password: PASSWORD });
  expect((await world.call('GET /api/settings', { as })).body).toMatchObject({
    name: 'Łukasz',
    emailVerified: true,
    timeZone: 'Pacific/Auckland',
    membership: { source: 'seat', hasAccess: true },
  });
  expect(await creditsLeft(world, as)).toBe(2);
  expect(await people()).toMatchObject([{ name: '山田 Łukasz', email, status: 'taken' }]);
});

test('a stranger who signed up with the invited address loses the account to its owner', async () => {
  const { world, sell, invite, tokenFor, answer } = await newCompany();
  const squatter = await world.newMember();
  await invite(await sell(), squatter.email);
  const token = await tokenFor(squatter.email);
  expect((await answer('accept', token)).status).toBe(422);
  expect((await answer('accept', token, { name: 'Sample', password: 'the-owners-password' })).status).toBe(
    200,
  );
  expect((await signedInAgain(squatter)).token).toBeUndefined();
});

test('a list with a bad line, or too many people, invites nobody, and the last seat goes once', async () => {
  const { sell, invite, people } = await newCompany();
  const orderId = await sell({ seats: 1 });
  const refusal = async (...lines) => (await invite(orderId, ...lines)).body.error.fields.people;
  expect(await refusal(uniqueEmail(), 'Bo Sample')).toContain('line 2 (“Bo Sample”)');
  expect(await refusal(uniqueEmail(), uniqueEmail())).toContain('needs 2 seats, and 1 is free');
  expect(await people()).toEqual([]);
  const replies = await Promise.all([invite(orderId, uniqueEmail()), invite(orderId, uniqueEmail())]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await people()).toHaveLength(1);
});

test('an invitation stops working when it expires, is sent again, is withdrawn or is turned down', async () => {
  const { world, sell, invite, tokenFor, answer, asSponsor, rowOf, view } = await newCompany();
  const [orderId, slow, unwilling] = [await sell(), uniqueEmail(), uniqueEmail()];
  await invite(orderId, slow, unwilling);
  expect((await answer('decline', await tokenFor(unwilling))).body).toEqual({});
  expect((await answer('check', await tokenFor(unwilling))).status).toBe(404);

  const first = await tokenFor(slow);
  world.clock.advanceDays(30);
  const { id, status } = await rowOf(slow);
  expect([status, (await answer('check', first)).status]).toEqual(['expired', 404]);
  const statuses = [];
  for (let tap = 0; tap < 4; tap++) statuses.push((await asSponsor(`POST ~/seats/${id}/resend`)).status);
  expect(statuses).toEqual([200, 200, 200, 429]);
  world.clock.advance(HOUR);
  await world.settle();
  await asSponsor(`POST ~/seats/${id}/resend`);
  const last = await tokenFor(slow);
  expect((await answer('check', last)).status).toBe(200);
  await asSponsor(`DELETE ~/seats/${id}`);
  expect((await answer('check', last)).status).toBe(404);
  expect((await view()).seats).toEqual({ taken: 0, invited: 0, free: 3 });
});

test('a leaver keeps their account, and the seat’s next holder gets the sessions that they did not have', async () => {
  const { world, admin, sell, seat, asSponsor, tokenFor, answer, people, view } = await newCompany();
  const owner = await world.newStaff('super_admin');
  const leaver = await seat(await sell({ seats: 1, sessions: 3 }));
  await hold(world, owner, await book(world, leaver));
  await book(world, leaver);
  await give(world, admin, leaver, 1);
  await world.call('POST /api/coaching/messages', {
    as: leaver,
    body: { id: randomUUID(), text: 'Mine to keep' },
  });

  const next = await newProved(world);
  const reassign = (email) => asSponsor(`POST ~/seats/${leaver.seatId}/reassign`, { email });
  expect((await reassign(leaver.email)).status).toBe(409);
  expect((await reassign(next.email)).body).toEqual({});
  expect((await reassign(next.email)).status, 'sent twice').toBe(404);
  await answer('accept', await tokenFor(next.email));
  await world.settle();

  expect(await creditsLeft(world, next)).toBe(2);
  expect(await people()).toMatchObject([{ email: next.email, attended: 0 }]);
  expect((await view()).seats).toEqual({ taken: 1, invited: 0, free: 0 });
  const { credits, sessions } = await standingOf(world, leaver);
  expect([credits, sessions.filter(({ hasBegun }) => !hasBegun)], 'only their own credit is left').toEqual([
    1,
    [],
  ]);
  expect((await membershipOf(world, leaver)).source).not.toBe('seat');
  expect(JSON.stringify((await world.call('GET /api/account/export', { as: leaver })).body)).toContain(
    'Mine to keep',
  );
  expect(await world.subjectsTo(leaver)).toContain(`Your seat from ${DETAILS.name} has ended`);
});

test('a pool’s last session goes to one person, and comes back if they are removed before it', async () => {
  const { world, sell, seat, asSponsor } = await newCompany();
  const orderId = await sell({ sessions: 1, sharing: 'pool' });
  const pair = [await seat(orderId), await seat(orderId)];
  const times = await timesFor(world, pair[0], 'check-in');
  const replies = await Promise.all(
    pair.map((as, index) => bookType(world, as, 'check-in', times[index * 3])),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 402]);

  const [winner, other] = replies[0].status === 200 ? pair : pair.toReversed();
  await asSponsor(`DELETE ~/seats/${winner.seatId}`);
  await world.settle();
  expect(await standingOf(world, winner)).toMatchObject({ credits: 0, sessions: [] });
  expect(await creditsLeft(world, other)).toBe(1);
  await sell({ seats: 0, sessions: 4, sharing: 'pool' });
  expect(await creditsLeft(world, other)).toBe(5);
});

test('attendance is of the company’s own sessions, and figures about the group wait for five people', async () => {
  const { world, admin, sell, seat, view, rowOf } = await newCompany();
  const owner = await world.newStaff('super_admin');
  const orderId = await sell({ seats: 5, sessions: 10, sharing: 'pool' });
  const as = await seat(orderId);
  await hold(world, owner, await book(world, as));
  const second = await book(world, as);
  await hold(world, owner, second);
  await hold(world, owner, second, 'missed');
  await give(world, admin, as, 1, { lastDay: '2026-07-01' });
  await hold(world, owner, await book(world, as));
  expect(await rowOf(as.email)).toMatchObject({ attended: 1, missed: 1 });

  for (let count = 1; count < 4; count++) await seat(orderId);
  expect(await view()).toMatchObject({ attendance: null, pool: { total: 10, left: null } });
  await seat(orderId);
  expect(await view()).toMatchObject({
    attendance: { attended: 1, missed: 1 },
    pool: { total: 10, left: 8 },
  });
});

test('a member shows goals to the company alone, and can take them back even while suspended', async () => {
  const { world, admin, sell, seat, rowOf, asStaff } = await newCompany();
  const orderId = await sell();
  const [as, colleague] = [await seat(orderId), await seat(orderId)];
  const write = (goals, more, who = as) =>
    world.call(`PUT /api/seats/${as.seatId}/goals`, { as: who, body: { goals, ...more } });
  expect((await rowOf(as.email)).goals).toBe('');
  expect((await write('Delegate more', { was: { goals: '' } })).body).toEqual({});
  expect((await write('From a stale tab', { was: { goals: '' } })).status).toBe(409);
  expect((await write('Not theirs', {}, colleague)).status).toBe(404);
  await world.call(`DELETE /api/seats/${as.seatId}`, { as: colleague });
  expect((await rowOf(as.email)).goals).toBe('Delegate more');
  expect(JSON.stringify((await asStaff('GET ~/seats')).body)).not.toContain('Delegate');

  await world.call(`PATCH /api/admin/users/${as.id}`, { as: admin, body: { suspended: true } });
  expect((await write('More')).status).toBe(403);
  expect((await write('')).status).toBe(200);
  expect(await rowOf(as.email), 'a suspension is not the company’s to know').toMatchObject({
    goals: '',
    status: 'taken',
  });
});

test('a seat follows its holder to a new address, of which the company learns nothing', async () => {
  const { world, sell, seat, people } = await newCompany();
  const before = await seat(await sell());
  const listed = await people();
  const as = await moveAddress(world, before);
  await world.call('PATCH /api/settings', { as, body: { name: 'Another Name' } });
  expect(await people()).toEqual(listed);

  const stranger = await newAccount('Stranger', before.email);
  await world.call('POST /api/account', { as: stranger, body: {} });
  await newProved(world, stranger);
  expect((await world.call('GET /api/companies', { as: stranger })).body.seats).toEqual([]);
  await world.call('DELETE /api/account', { as: stranger });
  await world.settle();
  expect((await world.call('GET /api/companies', { as })).body.seats).toMatchObject([{ stage: 'live' }]);
});

test.for([
  ['leaves', (as) => `DELETE /api/seats/${as.seatId}`],
  ['deletes their account', () => 'DELETE /api/account'],
])('somebody who %s frees the seat, with the sessions that were still to come', async ([, request]) => {
  const { world, sell, seat } = await newCompany();
  const owner = await world.newStaff('super_admin');
  const orderId = await sell({ seats: 1, sessions: 3 });
  const as = await seat(orderId);
  await hold(world, owner, await book(world, as));
  await book(world, as);
  expect((await world.call(request(as), { as })).status).toBe(200);
  await world.settle();
  expect(await world.stored(companySeats)).toEqual([]);
  expect(await creditsLeft(world, await seat(orderId))).toBe(2);
});

test('a subscriber’s own plan carries on under a seat, and is theirs again after it', async () => {
  const { world, sell, seat, asSponsor } = await newCompany();
  const as = await seat(await sell({ plan: 'spirit' }), await world.newSubscriber());
  expect(await membershipOf(world, as)).toMatchObject({ plan: 'spirit', source: 'seat' });
  expect((await world.mailTo(as.email)).some(({ text }) => text.includes('own subscription'))).toBe(true);
  await asSponsor(`DELETE ~/seats/${as.seatId}`);
  expect(await membershipOf(world, as)).toMatchObject({
    plan: 'mind',
    source: 'subscription',
    hasAccess: true,
  });
});

test('a new sponsor chooses a password and lands on the company’s page, until staff remove them', async () => {
  const { world, admin, asStaff, asSponsor } = await newCompany();
  const person = { name: 'Ελένη Sample', email: uniqueEmail() };
  for (let tap = 0; tap < 2; tap++) await asStaff('POST ~/sponsors', person);
  const letters = await world.mailTo(person.email);
  expect(letters).toHaveLength(1);
  const token = linkIn(letters[0], '/set-password').hash.slice(1);
  await world.call('POST /api/account/password/reset', { body: { token, password: PASSWORD } });
  let as = await signedInAgain({ ...person, password: PASSWORD });
  expect((await world.call('POST /api/account', { as, body: {} })).body).toEqual({ home: '/sponsor' });
  as = await moveAddress(world, as);
  expect((await asSponsor('GET ~', undefined, as)).status).toBe(200);

  const { id } = (await asStaff('GET ~')).body.sponsors.find(({ email }) => email === as.email);
  await asStaff(`DELETE ~/sponsors/${id}`);
  expect((await asSponsor('GET ~', undefined, as)).status).toBe(403);
  expect((await asStaff('POST ~/sponsors', { name: 'Staff', email: admin.email })).status).toBe(422);
});

test('a sponsor named at an unproved address waits for its proof, and is erased with their account', async () => {
  const { world, asStaff, asSponsor } = await newCompany();
  const as = await world.newMember();
  await asStaff('POST ~/sponsors', { name: as.name, email: as.email });
  expect((await asSponsor('GET ~', undefined, as)).status).toBe(403);

  const welcome = (await world.mailTo(as.email)).find(({ text }) => text.includes('/verify-email'));
  await world.call('POST /api/account/email/confirm', {
    body: { token: linkIn(welcome, '/verify-email').hash.slice(1) },
  });
  await world.settle();
  expect((await asSponsor('GET ~', undefined, as)).status).toBe(200);
  await world.call('DELETE /api/account', { as });
  await world.settle();
  expect(JSON.stringify(await world.stored(sponsors))).not.toContain(as.email);
});
