import { expect, test } from 'vitest';
import { icfSheet } from '#domain/coaching/hours/log.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { bookType, give, timesFor } from '../../support/sessions.ts';

const LOG = '/api/admin/coaching-log';
const ENTRY = {
  name: 'Sample Łucja',
  email: 'lucja@example.com',
  startsOn: '2026-01-05',
  endsOn: '2026-03-02',
  paidHours: 6.5,
};

test('a coach’s log adds attended sessions to hours entered by hand, and an erased client leaves only a number', async () => {
  const { world, owner, coach, act } = await newCoachedMember(await newBillingWorld());
  const member = await world.newMember({ name: 'Sample Payer' });
  await world.submit(await world.checkout(member, { plan: 'mind', interval: 'month' }), { card: 'good' });
  world.clock.advanceDays(8);
  await world.settle();
  await act(`PATCH /api/admin/users/${member.id}`, { coachId: coach.id }, owner);
  await give(world, owner, member, 3);
  // The plan pays for the first, and the gift for the rest.
  const times = (await timesFor(world, member)).filter((_, index) => index % 3 === 0).slice(0, 4);
  const sessions = [];
  for (const time of times) sessions.push(await bookType(world, member, 'coaching', time));
  world.clock.set(times.at(-1).end);
  for (const [index, attendance] of ['attended', 'attended', 'missed'].entries())
    await act(`PUT /api/admin/sessions/${sessions[index].id}/attendance`, { attendance }, coach);
  const minutes = (Date.parse(times[0].end) - Date.parse(times[0].start)) / 60_000;
  const read = (as = coach) => act(`GET ${LOG}`, undefined, as);
  expect((await read()).lines).toMatchObject([
    { name: 'Sample Payer', paidMinutes: minutes, freeMinutes: minutes },
  ]);

  const enter = (id, more) => act(`PUT ${LOG}/entries/${id}`, { ...ENTRY, ...more }, coach);
  await enter('group', { groupSize: 6, startsOn: '2026-02-02' });
  await enter('group', { groupSize: 6, startsOn: '2026-02-02' });
  await enter('earlier', { email: member.email.toUpperCase(), paidHours: 2 });
  const count = (counting) => act(`PUT ${LOG}/clients/${member.id}`, { counting }, coach);
  await count('free');
  expect(icfSheet((await read()).lines).map(String)).toEqual([
    'Client Name,Contact Information,Individual/Group,Number in Group,Start Date,End Date,Paid Hours,Pro Bono Hours',
    `Sample Payer,${member.email},Individual,,2026-01-05,${times[1].start.slice(0, 10)},2,${minutes / 30}`,
    'Sample Łucja,lucja@example.com,Group,6,2026-02-02,2026-03-02,6.5,0',
  ]);
  await count('left-off');
  expect(icfSheet((await read()).lines)).toHaveLength(2);

  // The hours stay with whoever coached them.
  await act(`PATCH /api/admin/users/${member.id}`, { coachId: null }, owner);
  expect([(await read()).lines.length, await read(owner)]).toEqual([
    2,
    { lines: [], entries: [], erasedMinutes: 0 },
  ]);
  for (const [request, body] of [
    [`PUT ${LOG}/entries/group`, ENTRY],
    [`DELETE ${LOG}/entries/group`],
    [`PUT ${LOG}/clients/${member.id}`, { counting: 'paid' }],
  ])
    expect((await world.call(request, { as: owner, body })).status, request).toBe(404);

  expect((await act('GET /api/account/export', undefined, member)).data.loggedHours).toMatchObject([
    { paidMinutes: 120 },
  ]);
  await act(`DELETE /api/admin/users/${member.id}`, undefined, owner);
  await world.settle();
  await act(`DELETE ${LOG}/entries/group`, undefined, coach);
  expect(await read()).toEqual({ lines: [], entries: [], erasedMinutes: 2 * minutes + 120 });
});

test('a plan that nobody paid for is pro bono, and impossible hours are refused by name', async () => {
  const { world, member, coach, act } = await newCoachedMember();
  const [time] = await timesFor(world, member);
  const { id } = await bookType(world, member, 'coaching', time);
  world.clock.set(time.end);
  await act(`PUT /api/admin/sessions/${id}/attendance`, { attendance: 'attended' }, coach);
  expect((await act(`GET ${LOG}`, undefined, coach)).lines).toMatchObject([{ paidMinutes: 0 }]);

  for (const [change, words] of [
    [{ endsOn: '2026-01-04' }, 'cannot end before'],
    [{ endsOn: '2027-01-01' }, 'has happened'],
    [{ paidHours: 0 }, 'some hours'],
    [{ paidHours: 5000 }, 'more hours than'],
    [{ freeHours: null }, 'as a number'],
    [{ groupSize: 16 }, 'up to 15'],
  ]) {
    const { body } = await world.call(`PUT ${LOG}/entries/one`, { as: coach, body: { ...ENTRY, ...change } });
    expect(body.error.fields).toEqual({ [Object.keys(change)[0]]: expect.stringContaining(words) });
  }
});
