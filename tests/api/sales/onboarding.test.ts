import { expect, test } from 'vitest';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { newWorld } from '../../support/world.ts';

const complete = (world, answers) => world.call('POST /api/onboarding', { body: { answers } });
const answersOf = async (world, as) =>
  (await world.call('GET /api/onboarding/answers', { as })).body.completed?.answers;
const statusOf = async (world, as) => (await world.call('GET /api/dashboard', { as })).body.onboarding;

async function verify(world, { id }) {
  await members.in(world.db).doc(id).update({ emailVerified: true });
  await world.db.runTransaction(async (transaction) =>
    announce(world.dependencies, transaction, 'emailVerified', id),
  );
  await world.jobs.sweep();
}

test('every question may be skipped, but a wrong answer is named', async () => {
  const world = newWorld();
  expect((await complete(world, {})).body.plan.id).toBe('heart');
  for (const [name, wrong, message] of [
    ['email', 'nobody', 'Please enter a valid email address'],
    ['budget', 'Lots', 'Under £500'],
    ['goals', ['Sail'], 'Write a book'],
  ]) {
    const { fields } = (await complete(world, { email: 'somebody@example.com', [name]: wrong })).body.error;
    expect(fields).toEqual({ [`answers.${name}`]: expect.stringContaining(message) });
  }
  expect(await world.stored(leadRecords)).toEqual([]);
});

test('the latest answers reach an account, and only once it has verified the address', async () => {
  const world = newWorld();
  const member = await world.newMember();
  await complete(world, { email: member.email.toUpperCase(), goals: ['Write a book'] });
  await complete(world, { email: member.email, goals: ['Start a podcast'] });
  await world.jobs.sweep();
  expect([await answersOf(world, member), await statusOf(world, member)]).toEqual([undefined, 'offered']);

  await verify(world, member);
  expect([(await answersOf(world, member)).goals, await statusOf(world, member)]).toEqual([
    ['Start a podcast'],
    'done',
  ]);
});

test('a member can skip, answer later, and keep their own answers from everybody else', async () => {
  const world = newWorld();
  const [member, other] = [await world.newMember(), await world.newMember()];
  await world.call('POST /api/onboarding/skip', { as: member });
  expect(await statusOf(world, member)).toBe('skipped');

  await complete(world, { email: member.email, role: 'Planted' });
  await world.call('PUT /api/onboarding/answers', {
    as: member,
    body: { answers: { role: 'Founder', email: other.email } },
  });
  await world.call('POST /api/onboarding/skip', { as: member });
  await verify(world, member);
  expect(await answersOf(world, member)).toMatchObject({ role: 'Founder', email: member.email });
  expect(await answersOf(world, other)).toBeUndefined();
});
