import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { BENEFITS } from '#domain/members/billing/benefits.ts';
import { members } from '#platform/people.ts';
import { save, todayOf } from '../../support/practice.ts';
import { bookSession, newEvent, newGroup, newPayer, slotsFor } from '../../support/programme.ts';
import { newWorld } from '../../support/world.ts';

// Written out here, so that the test does not take its answers from the table that it is testing.
const HEART = [
  'Daily Practice App',
  'Core Personal Branding Course',
  'Monthly Group Coaching',
  'Brand Assessment Tools',
  'Community Access',
];
const MIND = [
  ...HEART,
  'Advanced Leadership Courses',
  'Premium Course Library',
  'Executive Mastermind Access',
];
const SPIRIT = [
  ...MIND,
  'Elite Course Creation Tools',
  'Exclusive Wealth Builder Mastermind',
  'Media & PR Opportunities',
  'Personal Brand Strategy Session',
];

/** For each row, the real thing that it sells. */
async function waysIn(world, as) {
  const admin = await world.newStaff();
  const { today, activities } = await todayOf(world, as);
  const call = (request, body) => world.call(request, { as, body });
  const lesson = (courseId) => {
    const [first] = world.dependencies.catalogue.courses.find(({ id }) => id === courseId).lessons;
    return call(`GET /api/courses/${courseId}/lessons/${first.id}`);
  };
  const [start] = await slotsFor(world, await newPayer(world, 'spirit'), 'brand');
  return {
    practice: () => save(world, as, today, activities[0].id, { completed: true }),
    coreCourse: () => lesson('orchard-foundations'),
    groupCoaching: async () => call(`PUT /api/events/${await newEvent(world, admin)}/registration`),
    brandTools: () => call('PUT /api/brand/positioning', { statement: 'I help.' }),
    community: () => call(`PUT /api/community/posts/${randomUUID()}`, { text: 'Hello' }),
    leadershipCourses: () => lesson('leading-a-crew'),
    premiumCourses: () => lesson('selling-the-crop'),
    executiveMastermind: async () => call(`PUT /api/groups/${await newGroup(world, admin)}/membership`),
    courseBuilder: () =>
      call(`PUT /api/course-drafts/${randomUUID()}`, {
        outline: { title: 'My course', promise: '', audience: '', modules: [] },
        baseRevision: 0,
        writer: { id: randomUUID(), sequence: 1 },
      }),
    wealthMastermind: async () =>
      call(`PUT /api/groups/${await newGroup(world, admin, { kind: 'wealth' })}/membership`),
    media: () => call('GET /api/media/opportunities'),
    brandSession: () => bookSession(world, as, start, { kind: 'brand' }),
  };
}

test.for([
  ['heart', HEART],
  ['mind', MIND],
  ['spirit', SPIRIT],
  ['kokoro', SPIRIT],
  ['lapsed', []],
])('all twelve rows for %s are opened or refused', { timeout: 120_000 }, async ([plan, included]) => {
  const world = newWorld();
  const member = await newPayer(world, plan === 'lapsed' ? 'spirit' : plan);
  const ways = await waysIn(world, member);
  if (plan === 'lapsed')
    await members
      .in(world.db)
      .doc(member.id)
      .update({ 'ownPlan.status': 'canceled', 'membership.status': 'canceled' });

  const statuses = {};
  for (const [benefit, { name: label }] of Object.entries(BENEFITS))
    statuses[label] = (await ways[benefit]()).status;
  expect(statuses).toEqual(
    Object.fromEntries(SPIRIT.map((label) => [label, included.includes(label) ? 200 : 402])),
  );
});
