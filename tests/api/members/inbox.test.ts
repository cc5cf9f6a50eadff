import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/durations.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { newEvent, newPayer } from '../../support/programme.ts';
import { newDevice } from '../../support/push.ts';

async function newTown() {
  const town = await newCoachedMember();
  const { world, act, member, coach } = town;
  await act('PATCH /api/settings', { name: 'Łukasz Sample', timeZone: 'Pacific/Auckland' });
  const other = await newPayer(world, 'mind', { name: 'Other Sample' });
  async function post(as, text, parentId, id = randomUUID()) {
    world.clock.advance(1000);
    await act(`PUT /api/community/posts/${id}`, { text, parentId }, as);
    await world.mailTo(member.email);
    return id;
  }
  const inbox = async (as = member) => (await act('GET /api/inbox', undefined, as)).notices;
  const unread = async () =>
    Number((await world.call('GET /api/settings', { as: member })).headers.get('Member-Unread'));
  const coachWrites = (text) => act('POST ~/messages', { id: randomUUID(), text }, coach);
  async function mailAfter(time) {
    world.clock.advance(time);
    return (await world.mailTo(member.email)).filter(({ subject }) =>
      /inbox|reply|written|mention/.test(subject),
    );
  }
  return { ...town, other, post, inbox, unread, coachWrites, mailAfter };
}

test('a message, a reply, a mention and a freed seat arrive in one inbox, but not the member’s own doing', async () => {
  const { world, owner, member, other, act, post, inbox, unread, coachWrites } = await newTown();
  const [full, open] = [await newEvent(world, owner, { capacity: 1 }), await newEvent(world, owner)];
  for (const as of [other, member]) await act(`PUT /api/events/${full}/registration`, undefined, as);
  await act(`PUT /api/events/${open}/registration`);
  await act(`DELETE /api/events/${full}/registration`, undefined, other);
  const question = await post(member, 'A question');
  await post(member, 'More about it', question);
  await post(other, 'An answer', question);
  await post(other, 'Thank you, @lukasz!');
  world.clock.advance(1000);
  await coachWrites('Well done');

  expect(await inbox()).toMatchObject([
    { kind: 'message', quote: { text: 'Well done' }, href: '/coach?tab=messages' },
    { kind: 'mention', quote: { name: 'Other Sample' } },
    { kind: 'reply', quote: { text: 'An answer' }, href: `/community?id=${question}` },
    { kind: 'seat', title: 'You have a seat at Group coaching' },
  ]);
  expect([await unread(), await inbox(other)]).toEqual([4, []]);

  await act('POST /api/coaching/messages/seen');
  const until = world.clock.now().toISOString();
  expect(await act('POST /api/inbox/seen', { until, href: `/community?id=${question}` })).toEqual({
    unread: 2,
  });
  await post(other, 'One more thing', question);
  await act('POST /api/inbox/seen', { until });
  expect(await unread()).toBe(1);
});

test('a notice quotes its post as it is now, and goes when the post or its author does', async () => {
  const { world, member, other, act, post, inbox } = await newTown();
  const question = await post(member, 'A question');
  const reply = await post(other, 'First words, @Łukasz Sample', question);
  await act('POST /api/inbox/seen', { until: world.clock.now().toISOString() });
  await post(other, 'Second words, @Łukasz Sample', question, reply);
  expect(await inbox()).toMatchObject([
    { kind: 'mention', seen: true, quote: { text: expect.stringMatching(/^Second/) } },
  ]);
  expect(JSON.stringify(await act('GET /api/account/export'))).not.toMatch(/Other Sample|Second words/);

  await act('DELETE /api/account', undefined, other);
  await world.mailTo(member.email);
  expect(await inbox()).toEqual([]);
});

test('what is unread goes in one email at five on the member’s clock, with nobody’s words', async () => {
  const { world, member, other, post, mailAfter } = await newTown();
  const question = await post(member, 'A question');
  await post(other, 'A secret', question);
  await post(other, '@Łukasz a secret');
  world.clock.set('2026-06-11T04:58:00Z');
  expect(await mailAfter(0)).toEqual([]);
  const [mail, ...more] = await mailAfter(3 * MINUTE);
  expect([mail.subject, more]).toEqual(['2 new things in your inbox', []]);
  expect(mail.text).not.toMatch(/secret|Other Sample/);
  expect(await mailAfter(48 * HOUR)).toHaveLength(1);
});

test('there is no email about what has been read, nor for somebody who wants none', async () => {
  const { world, member, other, act, post, coachWrites, mailAfter } = await newTown();
  const question = await post(member, 'A question');
  await post(other, 'An answer', question);
  await act('POST /api/inbox/seen', { until: world.clock.now().toISOString() });
  expect(await mailAfter(24 * HOUR)).toEqual([]);

  await act('PUT /api/inbox/telling', { tellBy: 'none' });
  await post(other, 'Another', question);
  await coachWrites('Hello');
  expect(await mailAfter(24 * HOUR)).toEqual([]);
});

test('push takes the email’s place, once for a run of messages, and email takes over if no device answers', async () => {
  const { world, member, other, act, post, coachWrites, mailAfter } = await newTown();
  const device = await newDevice(world, member);
  await act('PUT /api/inbox/telling', { tellBy: 'push' });
  for (const text of ['One', 'Two']) {
    await coachWrites(text);
    await mailAfter(2 * MINUTE);
  }
  expect([device.received.length, await mailAfter(24 * HOUR)]).toEqual([1, []]);

  device.status = 410;
  await post(other, 'An answer', await post(member, 'A question'));
  await mailAfter(2 * MINUTE);
  expect(await mailAfter(24 * HOUR)).toMatchObject([{ subject: 'A reply to your post' }]);
});

test('a member whose access has ended is not shown the community through their inbox', async () => {
  const { world, other, post, inbox } = await newTown();
  const trier = await world.newMember();
  const question = await post(trier, 'A question');
  await post(other, 'An answer', question);
  expect(await inbox(trier)).toHaveLength(1);
  world.clock.advanceDays(8);
  expect(await inbox(trier)).toEqual([]);
});

test('the community’s version moves with each post, reaction and removal', async () => {
  const { world, member, other, act, post } = await newTown();
  const versions = new Set();
  async function note() {
    versions.add((await act('GET /api/community/version')).version);
    world.clock.advance(1000);
  }
  await note();
  const id = await post(member, 'A question');
  await note();
  await note();
  await act(`PUT /api/community/posts/${id}/reaction`, { reaction: 'mind' }, other);
  await note();
  await act(`DELETE /api/community/posts/${id}`);
  await note();
  expect(versions.size).toBe(4);
});
