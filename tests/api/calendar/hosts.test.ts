import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { bookings } from '#functions/features/calendar/booking/collections.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { newPayer } from '../../support/programme.ts';
import {
  answering,
  bookType,
  creditsOf,
  give,
  standingOf,
  timesFor,
  typeIn,
} from '../../support/sessions.ts';

test('a coach books for a client at short notice, moves it and cancels it, and sees no price', async () => {
  const { world, owner, coach, member, act } = await newCoachedMember();
  const { slots } = await act('GET ~/session-slots?kind=coaching&type=pruning', undefined, coach);
  expect(slots[0].start).toBe('2026-06-10T09:00:00.000Z');
  const session = `/api/admin/clients/${member.id}/sessions/${randomUUID()}`;
  const body = { kind: 'coaching', type: 'pruning', start: slots[1].start };
  expect((await world.call(`PUT ${session}`, { as: owner, body })).status, 'not their client').toBe(404);

  await act(`PUT ${session}`, body, coach);
  await act(`PUT ${session}`, { ...body, start: slots[2].start }, coach);
  expect(await standingOf(world, member)).toMatchObject({
    usedThisMonth: 1,
    sessions: [{ start: slots[2].start, isLate: false }],
  });
  const another = await world.call(`PUT /api/admin/clients/${member.id}/sessions/${randomUUID()}`, {
    as: coach,
    body,
  });
  expect(another.body.error.message).toContain('they have none left in June');
  await act(`POST ${session}/cancel`, { reason: 'I am ill.' }, coach);
  expect((await standingOf(world, member)).usedThisMonth).toBe(0);
  expect((await world.mailTo(member.email)).map(({ text }) => text).join()).toContain(
    'has booked it for you',
  );
  expect(JSON.stringify(await act('GET ~/allowance', undefined, coach))).not.toMatch(/price|12000/);
});

test('the desk lists a session until it is marked, and the ledger is the same for both', async () => {
  const { world, owner, coach, member, act } = await newCoachedMember();
  await give(world, owner, member, 1);
  const times = await timesFor(world, member);
  await bookType(world, member, 'coaching', times.at(-40));
  const { id } = await bookType(world, member, 'coaching', times[0]);
  const mark = async (attendance, as = coach) =>
    (await world.call(`PUT /api/admin/sessions/${id}/attendance`, { as, body: { attendance } })).status;
  const unmarked = async (as = coach) => (await act('GET /api/admin/sessions/unmarked', undefined, as)).items;
  expect([await mark('attended'), await unmarked()]).toEqual([409, []]);

  world.clock.set(times[0].end);
  expect(await unmarked()).toMatchObject([{ id, isClient: true }]);
  expect([await unmarked(owner), await mark('missed', owner)]).toEqual([[], 404]);
  expect([await mark('missed'), await mark('attended'), await unmarked()]).toEqual([200, 200, []]);
  const ledger = await creditsOf(world, member);
  expect(ledger.items.find(({ kind }) => kind === 'used')).toMatchObject({
    attendance: 'attended',
    sessionAt: times[0].start,
  });
  expect(await act('GET ~/credits', undefined, coach)).toEqual(ledger);
  expect((await world.call(`GET /api/admin/clients/${member.id}/credits`, { as: owner })).status).toBe(404);
  await mark(null);
  expect(await unmarked()).toHaveLength(1);
});

test('answers reach the coach and the export, but not the console or the next coach', async () => {
  const { world, owner, coach, member, act } = await newCoachedMember();
  const time = (await timesFor(world, member, 'pruning')).at(-1);
  await bookType(world, member, 'pruning', time, { answers: answering('The secret quince') });
  const holds = (seen) => JSON.stringify(seen).includes('secret quince');
  expect(
    [
      await act('GET ~', undefined, coach),
      await world.mailTo(coach.email),
      await act('GET /api/account/export'),
    ].map(holds),
  ).toEqual([true, true, true]);
  expect(holds(await act('GET /api/admin/bookings', undefined, owner))).toBe(false);

  const next = await world.newStaff('coach');
  world.clock.advanceDays(1);
  await editMember(world.dependencies, 'system', member.id, { coachId: next.id });
  const told = await world.mailTo(next.email);
  expect(told.map(({ subject }) => subject).join()).toContain('Pruning lesson booked');
  expect([told, await act('GET ~', undefined, next)].map(holds)).toEqual([false, false]);
  await act('DELETE /api/account');
  await world.jobs.sweep();
  expect(await world.stored(bookings)).toEqual([]);
});

test('a member cannot be booked with two hosts at one time', async () => {
  const { world, coach } = await newCoachedMember();
  typeIn(world, 'check-in').hosts = [(await world.newStaff('coach')).email, coach.email];
  const member = await newPayer(world, 'spirit');
  const [first] = await timesFor(world, member, 'check-in');
  expect((await bookType(world, member, 'check-in', first)).status).toBe(200);
  expect((await bookType(world, member, 'check-in', first)).body.error.message).toContain('overlaps');
});

test('a type’s hosts share its times, and one who leaves passes theirs on or gives it back', async () => {
  const { world, owner, coach, member, act } = await newCoachedMember();
  const host = await world.newStaff('coach');
  typeIn(world, 'check-in').hosts = [host.email, coach.email];
  const [second, third] = [await newPayer(world, 'spirit'), await newPayer(world)];
  const [first, later] = await timesFor(world, member, 'check-in');
  await bookType(world, member, 'check-in', first);
  await bookType(world, second, 'check-in', first);
  expect((await bookType(world, third, 'check-in', first)).status).toBe(409);
  await bookType(world, second, 'check-in', later);
  const diaryOf = async (as) => (await act('GET /api/admin/desk', undefined, as)).sessions;
  expect(await diaryOf(coach), 'their own coach comes first').toMatchObject([
    { memberId: member.id, isClient: true },
  ]);
  expect(await diaryOf(host)).toMatchObject([{ isClient: false }, { isClient: false }]);

  await act(`PATCH /api/admin/staff/${host.id}`, { active: false }, owner);
  await world.jobs.sweep();
  expect(await standingOf(world, second)).toMatchObject({
    usedThisMonth: 1,
    sessions: [{ start: later.start }],
  });
  const [, passed] = await diaryOf(coach);
  const cancel = (as) =>
    world.call(`POST /api/admin/sessions/${passed.id}/cancel`, { as, body: { reason: '' } });
  expect((await cancel(await world.newStaff('coach'))).status).toBe(404);
  expect((await cancel(coach)).status).toBe(200);
  expect(JSON.stringify(await act('GET /api/admin/notifications', undefined, owner))).toContain(
    'name 1 host',
  );
});
