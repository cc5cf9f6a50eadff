import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { giftOf } from '#domain/members/access/grant.ts';
import { grantPlan } from '#functions/features/consoles/users/grant-plan.ts';
import { groupMessages, groups } from '#functions/features/programme/mastermind/collections.ts';
import { members } from '#platform/people.ts';
import { doneBy } from '../../support/audit.ts';
import { GROUP, newGroup, newPayer } from '../../support/programme.ts';
import { newWorld } from '../../support/world.ts';

const join = (world, as, id) => world.call(`PUT /api/groups/${id}/membership`, { as });
const say = (world, as, id, text, messageId = randomUUID()) =>
  world.call(`POST /api/groups/${id}/messages`, { as, body: { id: messageId, text } });
const read = (world, as, id) => world.call(`GET /api/groups/${id}/messages`, { as });

async function setUp(changes) {
  const world = newWorld();
  const admin = await world.newStaff();
  return { world, admin, id: await newGroup(world, admin, changes) };
}

test(
  'a group fills to its capacity, and its link and members are for those in it',
  { timeout: 120_000 },
  async () => {
    const { world, id } = await setUp({ capacity: 2 });
    const people = await Promise.all([1, 2, 3].map(() => newPayer(world)));
    const statuses = (await Promise.all(people.map((as) => join(world, as, id)))).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 200, 409]);
    const [inside, outside] = [people[statuses.indexOf(200)], people[statuses.indexOf(409)]];

    const { body } = await world.call(`GET /api/groups/${id}`, { as: inside });
    expect(body).toMatchObject({ meetingUrl: GROUP.meetingUrl, members: [{}, {}] });
    expect(JSON.stringify(body)).not.toContain(inside.email);
    for (const part of ['', '/messages', '/calendar'])
      expect((await world.call(`GET /api/groups/${id}${part}`, { as: outside })).status).toBe(403);
    expect((await say(world, outside, id, 'Hello')).status).toBe(403);
    expect(JSON.stringify((await world.call('GET /api/groups', { as: outside })).body)).not.toContain(
      'group-room',
    );

    await world.call(`DELETE /api/groups/${id}/membership`, { as: inside });
    expect((await read(world, inside, id)).status).toBe(403);
    expect((await join(world, outside, id)).status).toBe(200);
  },
);

test('a weekly 09:00 stays 09:00 when the clocks change, on screen and in the calendar file', async () => {
  const { world, id } = await setUp();
  const as = await newPayer(world);
  await join(world, as, id);
  world.clock.set('2026-10-19T09:00:00Z');
  const expected = ['2026-10-20T08:00:00.000Z', '2026-10-27T09:00:00.000Z'];
  expect(
    (await world.call(`GET /api/groups/${id}`, { as })).body.meetings.slice(0, 2).map(({ start }) => start),
  ).toEqual(expected);

  const calendar = new ICAL.Component(
    ICAL.parse((await world.call(`GET /api/groups/${id}/calendar`, { as })).body),
  );
  const weeks = new ICAL.Event(calendar.getFirstSubcomponent('vevent')).iterator();
  expect(Array.from({ length: 20 }, () => weeks.next().toJSDate().toISOString()).slice(-2)).toEqual(expected);
});

test('staff skip a week, which stays skipped when the meeting moves, and put it back', async () => {
  const { world, admin, id } = await setUp();
  const as = await newPayer(world);
  await join(world, as, id);
  world.clock.set('2026-10-21T09:00:00Z');
  const skip = (date, skipped, caller = admin) =>
    world.call(`PUT /api/admin/groups/${id}/weeks/${date}`, { as: caller, body: { skipped } });
  const room = async () => (await world.call(`GET /api/groups/${id}`, { as })).body;
  const nextInCalendar = async () => {
    const file = (await world.call(`GET /api/groups/${id}/calendar`, { as })).body;
    const weeks = new ICAL.Event(
      new ICAL.Component(ICAL.parse(file)).getFirstSubcomponent('vevent'),
    ).iterator();
    return Array.from({ length: 25 }, () => weeks.next().toJSDate().toISOString()).find(
      (at) => at > '2026-10-22',
    );
  };

  for (const caller of [as, await world.newStaff('coach')])
    expect((await skip('2026-10-27', true, caller)).status).toBe(403);
  for (const date of ['2026-10-20', '2027-06-01'])
    expect((await skip(date, true)).body.error.message).toContain('next 13 weeks');
  for (const date of ['2026-10-27', '2026-10-26']) await skip(date, true);

  const following = '2026-11-03T09:00:00.000Z';
  const { meetings, skipped } = await room();
  expect([meetings.length, meetings[0].start, skipped]).toEqual([6, following, ['2026-10-27T09:00:00.000Z']]);
  expect(await nextInCalendar()).toBe(following);
  expect((await world.call('GET /api/groups', { as })).body.groups[0].nextMeeting).toBe(following);
  expect(JSON.stringify((await world.call('GET /api/dashboard', { as })).body)).toContain(following);
  expect((await world.call(`GET /api/admin/groups/${id}/weeks`, { as: admin })).body.weeks[0]).toMatchObject({
    week: '2026-10-26',
    skipped: true,
  });

  await world.call(`PUT /api/admin/groups/${id}`, { as: admin, body: { ...GROUP, date: '2026-06-15' } });
  expect(await nextInCalendar()).toBe('2026-11-02T09:00:00.000Z');
  await skip('2026-10-26', false);
  expect([await nextInCalendar(), (await room()).skipped]).toEqual(['2026-10-26T09:00:00.000Z', []]);
  const subjects = (await world.mailTo(as.email)).map(({ subject }) => subject);
  expect(subjects.filter((subject) => subject.includes('week of')).sort()).toEqual([
    'Founders does not meet in the week of 26 October 2026',
    'Founders meets in the week of 26 October 2026 after all',
  ]);
});

test('the chat ends at once for someone who downgrades or lapses, and their place is freed', async () => {
  const { world, id } = await setUp();
  const [downgrades, lapses] = [await newPayer(world), await newPayer(world)];
  for (const as of [downgrades, lapses]) await join(world, as, id);
  const messageId = randomUUID();
  for (const text of ['Once', 'Once']) await say(world, lapses, id, text, messageId);
  expect((await read(world, downgrades, id)).body.items).toMatchObject([{ text: 'Once' }]);
  await world.jobs.sweep();

  await grantPlan(world.dependencies, 'system', downgrades.id, 'heart');
  await members
    .in(world.db)
    .doc(lapses.id)
    .update({
      grants: [{ ...giftOf('mind'), endsAt: new Date('2026-06-11') }],
      'membership.accessEndsAt': new Date('2026-06-11'),
    });
  world.clock.advanceDays(1);
  for (const as of [downgrades, lapses])
    expect([(await read(world, as, id)).status, (await say(world, as, id, 'Hi')).status]).toEqual([402, 402]);
  await world.jobs.sweep();
  expect((await world.stored(groups))[0].memberIds).toEqual([]);
});

test('a member on trial joins once staff have said yes', async () => {
  const { world, admin, id } = await setUp();
  const as = await world.newMember({ plan: 'mind' });
  const decide = (answer) =>
    world.call(`PUT /api/admin/trial-approvals/${as.id}`, { as: admin, body: { answer } });
  expect((await join(world, as, id)).body.error.message).toContain('need a yes');
  await world.call('POST /api/trial-approval', { as });
  expect((await world.call('GET /api/admin/trial-approvals', { as: admin })).body.items).toMatchObject([
    { id: as.id },
  ]);

  await decide('declined');
  expect((await world.call('POST /api/trial-approval', { as })).body.approval).toBe('declined');
  expect((await join(world, as, id)).status).toBe(403);
  await decide('approved');
  expect((await join(world, as, id)).status).toBe(200);
  expect((await world.mailTo(as.email)).map(({ subject }) => subject)).toContain(
    'Masterminds and sessions are open to you',
  );
  expect(await doneBy(world, admin)).toContain(`member.trial-approved members/${as.id}`);
});

test('staff move, moderate and close a group, and its members are told', async () => {
  const { world, admin, id } = await setUp();
  const [stays, removed, deleted] = [await newPayer(world), await newPayer(world), await newPayer(world)];
  const messageId = randomUUID();
  for (const as of [stays, removed, deleted]) await join(world, as, id);
  await say(world, removed, id, 'Buy my book', messageId);
  await say(world, deleted, id, 'Goodbye');
  await world.call('DELETE /api/account', { as: deleted });
  await world.jobs.sweep();

  const edit = (changes) =>
    world.call(`PUT /api/admin/groups/${id}`, { as: admin, body: { ...GROUP, ...changes } });
  expect((await edit({ kind: 'wealth' })).body.error.fields).toHaveProperty('kind');
  await edit({ time: '10:00' });
  await world.call(`DELETE /api/admin/groups/${id}/messages/${messageId}`, { as: admin });
  await world.call(`DELETE /api/admin/groups/${id}/members/${removed.id}`, { as: admin });
  expect(await world.stored(groupMessages)).toMatchObject([{ text: '' }]);
  expect((await world.call(`GET /api/admin/groups/${id}/members`, { as: admin })).body.members).toMatchObject(
    [{ id: stays.id }],
  );

  await world.call(`POST /api/admin/groups/${id}/close`, { as: admin, body: { reason: '' } });
  expect((await read(world, stays, id)).status).toBe(403);
  expect((await world.mailTo(stays.email)).map(({ subject }) => subject)).toEqual(
    expect.arrayContaining(['Founders has changed', 'Founders has closed']),
  );
  expect((await doneBy(world, admin)).map((line) => line.split(' ')[0])).toEqual([
    'group.closed',
    'group.created',
    'group.edited',
    'group.member-removed',
    'group.message-removed',
  ]);
});
