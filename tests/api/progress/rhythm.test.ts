import { expect, test } from 'vitest';
import { deviceKeys, newDevice } from '../../support/push.ts';
import { DEFAULT_RHYTHM } from '#domain/members/account/rhythm.ts';
import { pushDevices } from '#functions/features/members/push/collections.ts';
import { practiceDays } from '#functions/features/progress/practice/collections.ts';
import { members } from '#platform/people.ts';
import { finishToday, todayOf } from '../../support/practice.ts';
import { newWorld } from '../../support/world.ts';

const setRhythm = (world, as, rhythm) =>
  world.call('PATCH /api/practice/rhythm', { as, body: { ...DEFAULT_RHYTHM, ...rhythm } });
const remindersTo = async (world, { email }) =>
  (await world.mailTo(email)).filter(({ subject }) => subject.startsWith('Today’s practice'));
test('01:00 on Tuesday counts for Monday when the day ends at 03:00', async () => {
  const world = newWorld({ now: '2026-06-08T09:00:00Z' });
  const member = await world.newMember({ timeZone: 'Europe/London' });
  await setRhythm(world, member, { dayEndsAt: 3 });
  world.clock.set('2026-06-09T00:00:00Z');
  await finishToday(world, member);
  expect((await todayOf(world, member)).streak.lastCompletedDate).toBe('2026-06-08');
});

test('a chosen rest day and the weekly ones bridge a streak, and show in the history', async () => {
  const world = newWorld({ now: '2026-06-11T09:00:00Z' });
  const member = await world.newMember();
  await setRhythm(world, member, { restWeekdays: [6, 7], activitiesADay: 2 });
  await finishToday(world, member);
  world.clock.advanceDays(1);
  await world.call('PUT /api/practice/days/2026-06-12/rest', { as: member, body: { resting: true } });
  world.clock.advanceDays(3);
  await setRhythm(world, member, { activitiesADay: 2 });
  await finishToday(world, member);

  expect((await todayOf(world, member)).streak.currentStreak).toBe(2);
  const { days } = (await world.call('GET /api/practice/months/2026-06', { as: member })).body;
  expect(days.filter(({ resting }) => resting).map(({ date }) => date.slice(8))).toEqual(['12', '13', '14']);
  expect([days.length, days[10].activities.length]).toEqual([30, 2]);
});

test('after a change of time zone, past dates stay and none counts twice', async () => {
  const world = newWorld({ now: '2026-06-10T01:00:00Z' });
  const member = await world.newMember({ timeZone: 'Asia/Tokyo' });
  await finishToday(world, member);
  world.clock.set('2026-06-10T20:00:00Z');
  await finishToday(world, member);
  await members.in(world.db).doc(member.id).update({ timeZone: 'America/New_York' });
  await finishToday(world, member);
  expect((await world.stored(practiceDays)).map(({ date }) => date)).toEqual(['2026-06-10', '2026-06-11']);
  expect((await todayOf(world, member)).streak).toMatchObject({ currentStreak: 2, totalCompleted: 2 });
});

test('the onboarding answers size and shape the day', async () => {
  const world = newWorld();
  const member = await world.newMember();
  await world.call('PUT /api/onboarding/answers', {
    as: member,
    body: { answers: { goals: ['Write a book'], timeCommitment: '10+ hours' } },
  });
  const library = Object.values(world.dependencies.catalogue.practice).flatMap(
    ({ activities }) => activities,
  );
  const goals = (await todayOf(world, member)).activities.map(
    ({ id }) => library.find((entry) => entry.id === id).goals,
  );
  expect(goals).toEqual(Array(5).fill(expect.arrayContaining(['book'])));
});

test('a reminder comes once, at the member’s own time, and not on a finished day', async () => {
  const world = newWorld({ now: '2026-10-24T06:00:00Z' });
  const member = await world.newMember({ timeZone: 'Europe/London' });
  await setRhythm(world, member, { remindAt: '08:30' });
  const countAt = async (moment) => (world.clock.set(moment), (await remindersTo(world, member)).length);

  expect([
    await countAt('2026-10-24T07:25Z'),
    await countAt('2026-10-24T07:30Z'),
    await countAt('2026-10-24T08:00Z'),
  ]).toEqual([0, 1, 1]);
  expect([await countAt('2026-10-25T07:30Z'), await countAt('2026-10-25T08:30Z')]).toEqual([1, 2]);
  world.clock.set('2026-10-26T07:00Z');
  await finishToday(world, member);
  expect(await countAt('2026-10-26T08:30Z')).toBe(2);
});

test('a device gets the reminder in place of the email, until its permission is withdrawn', async () => {
  const world = newWorld();
  const member = await world.newMember({ timeZone: 'UTC' });
  await setRhythm(world, member, { remindAt: '10:00' });
  const device = await newDevice(world, member);

  world.clock.set('2026-06-10T10:00Z');
  expect(await remindersTo(world, member)).toEqual([]);
  expect(device.received).toMatchObject([
    { 'content-encoding': 'aes128gcm', authorization: expect.stringMatching(/^vapid t=/) },
  ]);

  device.status = 410;
  world.clock.advanceDays(1);
  expect(await remindersTo(world, member)).toHaveLength(1);
  expect(await world.stored(pushDevices)).toEqual([]);
});

test('only a browser maker’s push address is kept, and only its owner can remove it', async () => {
  const world = newWorld();
  const [member, other] = [await world.newMember(), await world.newMember()];
  const device = (method, as, endpoint) =>
    world.call(`${method} /api/push/device`, { as, body: { endpoint, keys: deviceKeys() } });
  const endpoint = 'https://fcm.googleapis.com/fcm/send/sample';

  expect((await device('PUT', member, 'https://fcm.googleapis.com.example.com/')).status).toBe(422);
  await device('PUT', member, endpoint);
  await device('DELETE', other, endpoint);
  expect(await world.stored(pushDevices)).toHaveLength(1);
  await device('DELETE', member, endpoint);
  expect(await world.stored(pushDevices)).toEqual([]);
  expect(Object.keys((await world.call('POST /api/push/key', { as: member })).body)).toEqual(['publicKey']);
});
