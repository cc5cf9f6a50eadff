import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MB } from '#domain/files/file-size.ts';
import { stepBefore } from '#functions/features/coaching/engagements/advance.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { newEngagement } from '../../support/engagements.ts';
import { atStorage, shareFile } from '../../support/files.ts';
import { bookType, give, timesFor } from '../../support/sessions.ts';

async function withSessions(scene) {
  const { world, owner, member, coach, act } = scene;
  await give(world, owner, member, 2);
  const times = await timesFor(world, member);
  const [first, second] = [
    await bookType(world, member, 'coaching', times[0], { topic: 'MARKER-topic' }),
    await bookType(world, member, 'coaching', times.at(-1)),
  ].map(({ id }) => id);
  return {
    ...{ ...scene, first, second, times },
    asCoach: (request, body) => act(request, body, coach),
    statusOf: async (request, as, body) =>
      (await world.call(request.replace('~', `/api/admin/clients/${member.id}`), { as, body })).status,
    async handOver() {
      world.clock.advance(1000);
      await act(`PATCH /api/admin/users/${member.id}`, { coachId: null }, owner);
    },
    async passOn() {
      const { coachSince } = (await act('GET /api/sessions')).handOver;
      await act('PUT /api/coaching/hand-over', { coachSince, history: true, health: false });
    },
  };
}

test('a session’s page gathers its brief, answers, notes, recap and actions, each for its own readers', async () => {
  const scene = await withSessions(await newEngagement());
  const { world, owner, coach, act, asCoach, statusOf, first, second, times } = scene;
  const [own, theirs] = [
    (id) => act(`GET /api/sessions/${id}/page`),
    (id) => asCoach(`GET ~/sessions/${id}`),
  ];
  await world.jobs.sweep();
  const { formId } = await own(first);
  expect(formId).toBe(stepBefore(first));
  await act(`PUT /api/forms/${formId}/answers/focus`, { answer: 'MARKER-form' });
  expect(await theirs(first)).toMatchObject({
    topic: 'MARKER-topic',
    form: null,
    hasBrief: false,
    isNext: true,
  });
  await scene.fillIn(formId, {});
  await scene.setOutcome({ latest: 1500 });
  await scene.approve();

  const { note } = await theirs(first);
  await asCoach(`PUT ~/notes/${note.id}`, { text: 'MARKER-note' });
  await asCoach(`PUT ~/sessions/${first}/recap`, { text: 'MARKER-recap' });
  await asCoach(`PUT ~/actions/${randomUUID()}`, { text: 'Prune', dueOn: '2026-07-01', sessionId: first });
  const shared = { recap: { text: 'MARKER-recap' }, actions: [{ text: 'Prune' }] };
  expect(await theirs(first)).toMatchObject({
    ...shared,
    hasBrief: true,
    note: { text: 'MARKER-note' },
    form: { answers: { focus: 'MARKER-form' } },
  });
  expect(await own(first)).toMatchObject({ ...shared, brief: { lines: expect.any(Array) } });
  expect(JSON.stringify(await own(first))).not.toContain('MARKER-note');
  expect(JSON.stringify(await act('GET /api/inbox'))).toContain(`/coach?session=${first}`);
  expect(await theirs(second)).toMatchObject({ isNext: false, recap: null, actions: [], note: { text: '' } });

  world.clock.set(times[0].end);
  expect(await theirs(second)).toMatchObject({ isNext: true, hasBrief: false, actions: shared.actions });
  expect(await theirs(first)).toMatchObject({ isNext: false, hasBrief: true });
  expect(await statusOf(`PUT ~/sessions/${first}/recap`, coach, { text: 'Late', was: { text: '' } })).toBe(
    409,
  );
  expect(await statusOf(`PUT ~/sessions/${first}/recap`, owner, { text: 'Mine' })).toBe(404);
  expect(await statusOf(`GET ~/sessions/${first}`, owner)).toBe(404);
  expect(await statusOf(`GET /api/sessions/${first}/page`, await world.newMember())).toBe(404);

  await scene.handOver();
  const toNewCoach = () => act(`GET ~/sessions/${first}`, undefined, owner);
  expect(JSON.stringify(await toNewCoach())).not.toContain('MARKER');
  expect(await toNewCoach()).toMatchObject({ isRecapClosed: true, hasBrief: false });
  expect(await statusOf(`PUT ~/sessions/${first}/recap`, owner, { text: '' })).toBe(409);
  await scene.passOn();
  expect(await toNewCoach()).toMatchObject({ ...shared, topic: 'MARKER-topic', note: { text: '' } });
  await act(`PUT ~/sessions/${first}/recap`, { text: '' }, owner);
  expect((await own(first)).recap).toBeNull();
});

test('either side shares files, which an admin can only count and a new coach must be given', async () => {
  const scene = await withSessions(await newCoachedMember());
  const { world, owner, coach, member, act, asCoach, statusOf, first } = scene;
  const names = async (request, as) => (await act(request, undefined, as)).files.map(({ name }) => name);
  const mine = await shareFile(act, '/api/files', '../山田 plan.html', 'MARKER-plan', { sessionId: first });
  world.clock.advance(1000);
  const theirs = await shareFile(asCoach, '~/files', 'Reading.pdf', 'MARKER-reading');
  expect(await names('GET /api/files')).toEqual(['Reading.pdf', '山田 plan.html']);
  expect(await names(`GET ~/files?sessionId=${first}`, coach)).toEqual(['山田 plan.html']);
  const download = await atStorage((await asCoach(`GET ~/files/${mine}`)).url);
  expect([await download.text(), download.headers.get('Content-Disposition')]).toEqual([
    'MARKER-plan',
    expect.stringMatching(/^attachment/),
  ]);
  expect((await act('GET /api/account/export')).data.files).toHaveLength(2);

  const toAdmin = JSON.stringify([
    await act(`GET /api/admin/users/${member.id}`, undefined, owner),
    await act('GET /api/admin/audit', undefined, owner),
  ]);
  expect(toAdmin).toContain('2 files shared with their coach');
  expect(toAdmin).not.toMatch(/Reading|山田/);
  for (const request of [
    'GET ~/files',
    `GET ~/files/${mine}`,
    `PUT ~/files/${mine}`,
    `DELETE ~/files/${theirs}`,
  ])
    expect(await statusOf(request, owner), request).toBe(404);
  expect(await statusOf('POST ~/files', owner, { name: 'a', size: 1 })).toBe(404);
  const stranger = await world.newMember();
  expect(await statusOf(`GET /api/files/${mine}`, stranger)).toBe(404);
  expect(await statusOf('POST /api/files', stranger, { name: 'a', size: 1, sessionId: first })).toBe(404);
  expect(await statusOf(`DELETE ~/files/${mine}`, coach)).toBe(403);

  await scene.handOver();
  expect([await names('GET ~/files', owner), await statusOf(`GET ~/files/${mine}`, owner)]).toEqual([
    [],
    404,
  ]);
  await scene.passOn();
  await act(`DELETE /api/files/${theirs}`);
  expect(await names('GET ~/files', owner)).toEqual(['山田 plan.html']);
  expect(await world.dependencies.files.list(`members/${member.id}/`)).toHaveLength(1);
});

test('uploads are limited, and one that is left or outlives its member is cleared away', async () => {
  const { world, owner, member, act } = await newCoachedMember();
  const start = (size) => world.call('POST /api/files', { as: member, body: { name: 'Film.mp4', size } });
  const stored = () => world.dependencies.files.list(`members/${member.id}/`);
  expect((await start(0)).body.error.message).toBe('This file is empty.');
  expect((await start(100 * MB + 1)).body.error.message).toContain('at most 100 MB');
  for (let count = 0; count < 19; count++) await start(100 * MB);
  const left = await start(100 * MB);
  expect((await start(100 * MB)).body.error.message).toContain('2 GB in all');
  expect((await world.call(`PUT /api/files/${left.body.id}`, { as: member })).status).toBe(409);
  expect((await act('GET /api/files')).files).toEqual([]);

  await shareFile(act, '/api/files', 'Kept.txt', 'Kept');
  world.clock.advanceDays(8);
  await world.jobs.sweep();
  expect([(await start(100 * MB)).status, (await stored()).length]).toEqual([200, 1]);

  const late = await start(4);
  await act(`DELETE /api/admin/users/${member.id}`, undefined, owner);
  await world.jobs.sweep();
  world.clock.advanceDays(1);
  await world.jobs.sweep();
  await atStorage(late.body.uploadUrl, { method: 'PUT', body: Buffer.from('Late') });
  expect(await stored()).toHaveLength(1);
  world.clock.advanceDays(7);
  await world.jobs.sweep();
  expect(await stored()).toEqual([]);
});
