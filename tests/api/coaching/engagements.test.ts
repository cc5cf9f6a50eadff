import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '#domain/time/calendar.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newEngagement } from '../../support/engagements.ts';
import { buy, newBuyer, refundPart, saleAtStripe, tryLesson } from '../../support/offers.ts';
import { bookSession, slotsFor } from '../../support/programme.ts';

const inToday = async ({ act }) => {
  const { steps, actions } = (await act('GET /api/today')).fromCoach;
  return [...steps.map(({ title }) => title), ...actions.map(({ text }) => text)];
};
const overdue = async ({ act, coach }) =>
  (await act('GET /api/admin/desk', undefined, coach)).clients
    .flatMap(({ needs }) => needs)
    .find(({ kind }) => kind === 'step')?.reason;

test('steps reach Today on their day, and the desk once they are overdue', async () => {
  const engaged = await newEngagement();
  const { act, daysPass, step, fillIn, coach } = engaged;
  expect(await inToday(engaged)).toEqual(['Orchard agreement', 'About your orchard']);
  await daysPass(3);
  expect(await overdue(engaged)).toBeUndefined();
  await daysPass(5);
  expect(await inToday(engaged)).toContain('What the crew sees');
  expect(await overdue(engaged)).toBe('Overdue: “Orchard agreement”, “About your orchard”');
  expect(JSON.stringify(await act('GET /api/inbox'))).toContain('next step of your coaching');

  await fillIn((await step('form')).id, { why: 'Frost', hope: '4' });
  await act(`PATCH ~e/steps/${(await step('agreement')).id}`, { dueOn: null }, coach);
  expect(await overdue(engaged)).toBeUndefined();
  expect(await inToday(engaged)).toEqual(['What the crew sees']);
});

test('a session brings its form before it and its action after it, and a cancelled one brings neither', async () => {
  const engaged = await newEngagement();
  const { world, member, act, daysPass, step } = engaged;
  const start = (await slotsFor(world, member)).find((one) => one > '2026-06-16');
  const cancelled = randomUUID();
  await bookSession(world, member, start, { id: cancelled });
  await daysPass(4);
  expect(await inToday(engaged)).toContain('Before we walk');
  await act(`DELETE /api/sessions/${cancelled}`);
  await daysPass(3);
  expect(await inToday(engaged)).not.toContain('Before we walk');
  expect(await step('action')).toMatchObject({ state: 'ahead', dueOn: null });

  const [next] = await slotsFor(world, member);
  await bookSession(world, member, next);
  await daysPass(0);
  world.clock.set(Date.parse(next) + 2 * 3_600_000);
  await daysPass(0);
  expect(await inToday(engaged)).toContain('Count the blossom');
  expect(await inToday(engaged)).not.toContain('Before we walk');
  const { id } = await step('action');
  for (const [done, state] of [
    [true, 'done'],
    [false, 'open'],
  ]) {
    await act(`PUT /api/coaching/actions/${id}`, { done });
    expect(await step('action')).toMatchObject({ state });
  }
  await act(`DELETE ~/actions/${id}`, undefined, engaged.coach);
  await daysPass(10);
  expect(await inToday(engaged)).not.toContain('Count the blossom');
});

test('a bought engagement opens its lesson’s course, follows one that is running, and closes with a refund', async () => {
  const world = await newBillingWorld();
  const owner = await world.newStaff('super_admin');
  const as = await newBuyer(world, 'guided-season');
  const all = async () => (await world.call('GET /api/engagements', { as })).body.engagements;
  expect(await tryLesson(world, as, 'leading-a-crew')).toBe(402);
  world.clock.advanceDays(14);
  await world.settle();
  const lesson = 'PUT /api/courses/leading-a-crew/lessons/share-the-ladders/progress';
  expect((await world.call(lesson, { as, body: { completed: true } })).status).toBe(200);
  await buy(world, 'guided-season', { as });
  const [first, second] = await all();
  expect(first.steps.find(({ kind }) => kind === 'lesson')).toMatchObject({ state: 'done' });
  expect([first.endsOn, second.startsOn]).toEqual(['2026-09-09', '2026-09-10']);

  await refundPart(world, owner, saleAtStripe(world, as.purchaseId).paid[0], 900);
  expect((await all()).map(({ closedOn }) => closedOn)).toEqual([null, '2026-06-24']);
  expect(await tryLesson(world, as, 'leading-a-crew')).toBe(402);
});

test('a coach moves its dates, adds a step, closes and reopens it, and in the end it closes by itself', async () => {
  const engaged = await newEngagement(undefined, { startsOn: '2026-06-20' });
  const { world, member, id, act, coach, step, daysPass } = engaged;
  expect(await inToday(engaged)).toEqual([]);
  await act('PATCH ~e', { startsOn: '2026-06-10' }, coach);
  expect(await step('lesson')).toMatchObject({ opensOn: '2026-06-24' });
  const added = `PUT ~e/steps/${randomUUID()}`;
  for (let tap = 0; tap < 2; tap++)
    await act(added, { kind: 'form', subject: 'check', dueOn: '2026-06-11' }, coach);
  expect(await inToday(engaged)).toEqual(['Before we walk', 'Orchard agreement', 'About your orchard']);
  const path = `/api/admin/clients/${member.id}/engagements/${id}`;
  expect((await world.call(`PATCH ${path}`, { as: coach, body: { endsOn: '2026-06-01' } })).status).toBe(422);
  expect((await world.call(`PATCH ${path}`, { as: coach, body: { companyId: 'other' } })).status).toBe(409);
  expect((await world.call(`PATCH ${path}`, { as: engaged.owner, body: { title: 'Mine' } })).status).toBe(
    404,
  );

  for (const [isClosed, count] of [
    [true, 0],
    [false, 3],
  ]) {
    await act('PUT ~e/closed', { isClosed }, coach);
    expect(await inToday(engaged)).toHaveLength(count);
  }
  await daysPass(140);
  expect(await inToday(engaged)).toEqual([]);
  expect(await overdue(engaged)).toBeUndefined();
});

test('client and coach both write the goals, and neither overwrites the other unseen', async () => {
  const { world, member, id, act, coach } = await newEngagement();
  const own = `PATCH /api/engagements/${id}/goals/one`;
  await act(own, { text: 'Prune less' });
  await act(
    'PATCH ~e/goals/one',
    { text: 'Prune once', stage: 'under-way', was: { text: 'Prune less' } },
    coach,
  );
  const stale = { text: 'Prune never', was: { text: 'Prune less' } };
  expect((await world.call(own, { as: member, body: stale })).status).toBe(409);
  expect((await world.call(own, { as: await world.newMember(), body: { text: 'Mine' } })).status).toBe(404);
  const goals = async () => (await act('GET /api/engagements')).engagements[0].goals;
  expect(await goals()).toEqual([{ id: 'one', text: 'Prune once', stage: 'under-way' }]);
  await act(own, { text: '' });
  expect(await goals()).toEqual([]);
});

test('a shortened engagement still reaches its closing review, and one that would be over is refused', async () => {
  const engaged = await newEngagement();
  const { world, member, coach, act, daysPass, step } = engaged;
  const [{ startsOn }] = (await act('GET /api/engagements')).engagements;
  await act('PATCH ~e', { endsOn: addDays(startsOn, 26) }, coach);
  await daysPass(25);
  expect(await step('closing')).toMatchObject({ state: 'open' });

  const body = { template: 'season', startsOn: addDays(startsOn, -300) };
  const late = await world.call(`PUT /api/admin/clients/${member.id}/engagements/${randomUUID()}`, {
    as: coach,
    body,
  });
  expect(late.body.error.message).toContain('Check the year');
});

test('the coach is told once that a form has come, and none of its answers', async () => {
  const { world, coach, step, fillIn } = await newEngagement();
  for (const why of ['Frost', 'Frost and hail']) await fillIn((await step('form')).id, { why, hope: '4' });
  const told = (await world.mailTo(coach.email)).filter(({ subject }) => subject.includes('sent you a form'));
  expect(told).toMatchObject([{ text: expect.not.stringContaining('Frost') }]);
});
