import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { newPayer } from '../../support/programme.ts';
import { bookType, standingOf, timesFor } from '../../support/sessions.ts';
import { newWorld } from '../../support/world.ts';

test('a session stored before there were types still counts, moves and is marked, with no notice to meet', async () => {
  const world = newWorld();
  world.dependencies.catalogue.diary.cancelNoticeHours = 72;
  const [owner, as] = [await world.newStaff('super_admin'), await newPayer(world, 'spirit')];
  const times = await timesFor(world, as);
  async function storeAt(start) {
    const id = randomUUID();
    await world.db.doc(`bookings/${id}`).set({
      ...{ start, end: after(start, HOUR), status: 'booked', sequence: 0, kind: 'coaching', v: 2 },
      ...{ name: 'Sam', email: as.email, timeZone: 'Europe/London', memberId: as.id, hostId: 'owner' },
      ...{ topic: 'The pears', meetingUrl: 'https://meet.example.com/a', createdAt: world.clock.now() },
    });
    return id;
  }
  await storeAt(after(world.clock.now(), -40 * DAY));
  const [stays, moves] = [await storeAt(new Date(times[0].start)), await storeAt(new Date(times[1].start))];
  await world.jobs.sweep();

  const whole = { title: 'Coaching session', topic: 'The pears', paidBy: 'plan', isLate: false };
  expect(await standingOf(world, as)).toMatchObject({ usedThisMonth: 2, sessions: [whole, whole, whole] });
  expect((await timesFor(world, as))[0].start).toBe(times[2].start);
  expect((await bookType(world, as, 'coaching', times[9], { id: moves })).status).toBe(200);

  world.clock.set(times[1].start);
  const unmarked = async () =>
    (await world.call('GET /api/admin/sessions/unmarked', { as: owner })).body.items;
  expect(await unmarked(), 'not the one that was long over').toMatchObject([{ id: stays }]);
  await world.call(`PUT /api/admin/sessions/${stays}/attendance`, {
    as: owner,
    body: { attendance: 'attended' },
  });
  expect(await unmarked()).toEqual([]);
});
