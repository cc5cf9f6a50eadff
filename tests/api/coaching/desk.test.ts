import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { routes } from '#functions/app.ts';
import { coachNotes } from '#functions/features/coaching/coaching/desk/notes.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { members } from '#platform/people.ts';
import { doneBy } from '../../support/audit.ts';
import { bookSession, newPayer, slotsFor } from '../../support/programme.ts';
import { newWorld } from '../../support/world.ts';

async function setUp() {
  const world = newWorld();
  const [owner, coach] = [await world.newStaff('super_admin'), await world.newStaff('coach')];
  async function assigned(member) {
    await editMember(world.dependencies, 'system', member.id, { coachId: coach.id });
    return member;
  }
  const member = await assigned(await newPayer(world));
  const atDesk = (request, body, as = coach) =>
    world.call(request.replace('~', `/api/admin/clients/${member.id}`), { as, body });
  return { world, owner, coach, member, assigned, atDesk };
}

const message = (text) => ({ id: randomUUID(), text });
const unreadMail = async (world, { email }) =>
  (await world.mailTo(email)).filter(({ subject }) => subject.includes('has written'));

test('every route about a client is refused to all staff but their own coach', async () => {
  const { world, owner, coach, member } = await setUp();
  const fields = {
    ...{ ...message('Hello'), dueOn: '2026-07-01', reason: '', start: '2026-07-01T09:00:00Z' },
    ...{ template: 'season', startsOn: '2026-07-01', isClosed: true, subject: 'intake' },
    ...{ name: 'plan.txt', size: 5, fingerprint: 'a'.repeat(64), goals: 'Grow' },
  };
  const about = routes.filter(({ endpoint }) => endpoint.includes('/api/admin/clients/{id}'));
  expect(about.length).toBeGreaterThan(8);
  for (const as of [owner, await world.newStaff('admin'), await world.newStaff('coach')]) {
    for (const { endpoint, body: schema } of about) {
      const known = endpoint.includes('/steps/') ? { ...fields, kind: 'form' } : fields;
      const body =
        schema && Object.fromEntries(Object.entries(known).filter(([name]) => name in schema.shape));
      const request = endpoint.replace('{id}', member.id).replace(/\{\w+\}/g, randomUUID());
      const reply = await world.call(request, { as, body });
      expect.soft(reply.body.error?.message, endpoint).toBe('There is no such client of yours.');
    }
  }
  const unassigned = await world.newMember();
  const clientsOf = async (as) =>
    (await world.call('GET /api/admin/clients', { as })).body.items.map(({ id }) => id);
  expect([await clientsOf(coach), await clientsOf(owner)]).toEqual([[member.id], [unassigned.id]]);
  expect((await world.call('GET /api/admin/clients?search=nobody', { as: coach })).body.items).toEqual([]);
});

test('a run of unread messages brings one email without their words, and a read one brings none', async () => {
  const { world, coach, member, atDesk } = await setUp();
  await members
    .in(world.db)
    .doc(member.id)
    .update({ 'ownPlan.status': 'canceled', 'membership.status': 'canceled' });
  const first = message('Private words');
  for (const body of [first, first, message('More')])
    await world.call('POST /api/coaching/messages', { as: member, body });
  await atDesk('POST ~/messages', message('An answer'));
  expect((await atDesk('GET ~/messages')).body.items).toHaveLength(3);
  expect((await world.call('GET /api/dashboard', { as: member })).body.fromCoach.hasUnread).toBe(true);

  await world.call('POST /api/coaching/messages/seen', { as: member });
  world.clock.advance(16 * MINUTE);
  expect(await unreadMail(world, member)).toEqual([]);
  expect(await unreadMail(world, coach)).toMatchObject([
    { text: expect.not.stringContaining('Private words') },
  ]);
});

test('an assigned action is in the member’s day until it is done', async () => {
  const { world, coach, member, atDesk } = await setUp();
  const [id, withdrawn] = [randomUUID(), randomUUID()];
  const inDay = async () => (await world.call('GET /api/dashboard', { as: member })).body.fromCoach.actions;
  expect(
    (await atDesk(`PUT ~/actions/${id}`, { text: 'Late', dueOn: '2026-06-09' })).body.error.fields,
  ).toHaveProperty('dueOn');
  for (const action of [id, id, withdrawn])
    await atDesk(`PUT ~/actions/${action}`, { text: 'Send the pitch', dueOn: '2026-06-11' });
  await atDesk(`DELETE ~/actions/${withdrawn}`);
  world.clock.advanceDays(3);
  expect(await inDay()).toMatchObject([{ id, doneOn: null }]);

  const tick = (as) => world.call(`PUT /api/coaching/actions/${id}`, { as, body: { done: true } });
  expect((await tick(await newPayer(world))).status).toBe(404);
  await tick(member);
  world.clock.advanceDays(1);
  expect(await inDay()).toEqual([]);
  expect((await atDesk('GET ~')).body.actions).toMatchObject([{ doneOn: '2026-06-13' }]);
  expect((await doneBy(world, coach)).map((line) => line.split(' ')[0])).toEqual([
    'client.action-assigned',
    'client.action-assigned',
    'client.action-withdrawn',
  ]);
});

test('“Who needs me today” gives each reason, and drops it once it is dealt with', async () => {
  const { world, coach, member, assigned, atDesk } = await setUp();
  const [trial, unpaid, fine] = [
    await assigned(await world.newMember()),
    await assigned(await newPayer(world)),
    await assigned(await newPayer(world)),
  ];
  const goal = {
    name: 'Revenue',
    unit: '£',
    category: 'Business',
    tier: 'heart',
    baseline: 0,
    target: 100,
    deadline: '2026-06-30',
  };
  const goalId = randomUUID();
  await world.call(`PUT /api/outcomes/${goalId}`, { as: member, body: goal });
  await members
    .in(world.db)
    .doc(unpaid.id)
    .update({ 'ownPlan.status': 'past_due', 'membership.status': 'past_due' });
  world.clock.advanceDays(6);
  await world.call('PUT /api/brand/positioning', { as: fine, body: { statement: 'Here.' } });
  await world.call('POST /api/coaching/messages', { as: member, body: message('Help') });
  await world.jobs.sweep();

  const reasons = async () =>
    Object.fromEntries(
      (await world.call('GET /api/admin/desk', { as: coach })).body.clients.map(({ id, needs }) => [
        id,
        needs.map(({ reason }) => reason),
      ]),
    );
  expect(await reasons()).toEqual({
    [member.id]: ['Wrote to you just now, and has had no answer', 'Behind pace on “Revenue”'],
    [unpaid.id]: ['Their last payment failed'],
    [trial.id]: ['Their trial ends within 1 day', 'Nothing recorded for 6 days'],
  });
  await atDesk('POST ~/messages', message('Here'));
  await world.call(`PUT /api/outcomes/${goalId}/progress`, {
    as: member,
    body: { date: '2026-06-16', value: 50 },
  });
  expect(await reasons()).not.toHaveProperty(member.id);
});

test('a coach’s notes are shown to no other staff, and are exported and erased with the member’s account', async () => {
  const { world, owner, member, atDesk } = await setUp();
  const id = randomUUID();
  await atDesk(`PUT ~/notes/${id}`, { text: 'A private thought' });
  expect((await atDesk('GET ~/notes')).body.items).toMatchObject([{ text: 'A private thought' }]);
  expect(JSON.stringify((await world.call('GET /api/account/export', { as: member })).body)).toContain(
    'private thought',
  );

  await editMember(world.dependencies, 'system', member.id, { coachId: owner.id });
  await atDesk(`PUT ~/notes/${id}`, { text: '' }, owner);
  expect((await atDesk('GET ~/notes', undefined, owner)).body.items).toEqual([]);
  expect(await world.stored(coachNotes)).toHaveLength(1);
  await world.call('DELETE /api/account', { as: member });
  await world.jobs.sweep();
  expect(await world.stored(coachNotes)).toEqual([]);
});

test('a coach sees their next session, and can cancel it with a reason', async () => {
  const { world, coach, member, atDesk } = await setUp();
  const id = randomUUID();
  await bookSession(world, member, (await slotsFor(world, member))[0], { id });
  expect((await world.call('GET /api/admin/desk', { as: coach })).body.sessions).toMatchObject([
    { id, memberId: member.id },
  ]);
  await atDesk(`POST ~/sessions/${id}/cancel`, { reason: 'I am unwell.' });
  expect((await world.call('GET /api/sessions', { as: member })).body).toMatchObject({
    sessions: [],
    usedThisMonth: 0,
  });
  expect(JSON.stringify(await world.mailTo(member.email))).toContain('I am unwell.');
});
