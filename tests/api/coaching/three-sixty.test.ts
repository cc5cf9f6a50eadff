import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { declared } from '#functions/app.ts';
import { raters as storedRaters, rounds } from '#functions/features/coaching/three-sixty/collections.ts';
import { jobs } from '#platform/jobs/job.ts';
import { erasePerson, exportPerson } from '#platform/personal-data/walk.ts';
import { readEverything } from '../../lives/stored.ts';
import { newEngagement } from '../../support/engagements.ts';
import { startMailServer } from '../../support/mail-server.ts';
import { colleagues, openRound } from '../../support/three-sixty.ts';
import { newWorld } from '../../support/world.ts';

async function inWeekTwo(world) {
  const scene = await newEngagement(world);
  await scene.daysPass(7);
  const { id } = await scene.step('feedback');
  const refusal = async (request, body, as = scene.member) =>
    (await scene.world.call(request, { as, body })).body.error?.message;
  return { ...scene, stepId: id, refusal };
}

async function newRound(...relations) {
  const scene = await inWeekTwo();
  return { ...scene, scene, round: await openRound(scene, scene.stepId, colleagues(...relations)) };
}

async function addStep({ act, coach }) {
  const id = randomUUID();
  await act(`PUT ~e/steps/${id}`, { kind: 'feedback', subject: 'crew', dueOn: '2026-09-01' }, coach);
  return id;
}

const everything = async (world) => JSON.stringify([...(await readEverything(world))]);

test('colleagues answer by link, and the report is made once, for member and coach alike', async () => {
  const { world, act, coach, owner, member, step, refusal, round } = await newRound(
    'manager',
    'peer',
    'peer',
    'report',
    'other',
  );
  const [manager, ...others] = round.raters;
  expect((await step('feedback')).state).toBe('done');
  expect((await world.mailTo(manager.email))[0].text).toContain(
    'you choose whether your ratings are shown alone',
  );

  const before = await everything(world);
  expect((await round.as(manager, 'check')).body).toMatchObject({
    relation: 'manager',
    state: 'waiting',
    asked: 5,
  });
  expect(await everything(world), 'what a scanner changes').toBe(before);

  await round.as(manager, 'answer', { ratings: [5, 1, null], showAlone: true });
  await Promise.all([
    round.as(others[0], 'answer', { ratings: [2, 3, 4], comments: ['<b>Singing</b>'] }),
    round.as(others[1], 'answer', { ratings: [3, 3, 5], comments: ['Baking'] }),
  ]);
  expect(await refusal(`POST ${round.path}/close`)).toContain('needs 3 answers');
  const twice = await Promise.all([1, 2].map(() => round.as(others[2], 'answer', { ratings: [4, 4, null] })));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await round.read()).toMatchObject({ answered: 4, canClose: true, report: null });

  await round.close();
  const closed = await round.read();
  expect(closed.report.themes).toMatchObject([
    { title: 'Planning', self: 4, others: 3.2, manager: 3, groups: [], first: null },
    { title: 'Care', self: 2, others: null, manager: null },
  ]);
  expect(closed.report.comments[0].answers.toSorted()).toEqual(['<b>Singing</b>', 'Baking']);
  expect(closed).toMatchObject(await act(`GET ~/three-sixty/${round.id}`, undefined, coach));

  expect((await round.as(others[3], 'answer', { ratings: [1, 1, 1] })).status).toBe(404);
  expect(await refusal(`POST ${round.path}/raters`, { raters: colleagues('peer') })).toContain('has closed');
  expect(await refusal(`PUT ${round.path}/self`, { ratings: [1, 1, 1] })).toContain('has closed');
  await round.close();
  expect(await round.read()).toEqual(closed);
  expect(await world.stored(rounds)).toMatchObject([{ sheets: [] }]);
  expect(await everything(world), 'the raters').not.toMatch(/Sample Rater|rater[^"]*@/);

  expect(
    await refusal(`GET /api/admin/clients/${member.id}/three-sixty/${round.id}`, undefined, owner),
  ).toContain('no such client');
  expect(await refusal(`GET ${round.path}`, undefined, await world.newMember())).toContain('no such round');
  const { completion } = await act(`GET /api/admin/users/${member.id}`, undefined, owner);
  expect(completion.steps).toContainEqual({
    title: expect.stringMatching(/360|What the crew sees/),
    done: true,
  });
});

test('who answered, declined or was reminded shows nowhere, and removing somebody moves no count', async () => {
  const { world, act, coach, owner, daysPass, refusal, round } = await newRound(
    'peer',
    'peer',
    'peer',
    'manager',
  );
  const [answers, declines, isSilent, manager] = round.raters;
  const listed = (await round.read()).raters;
  await round.as(answers, 'answer', { ratings: [1, 2, 3], comments: ['MARKER-comment'] });
  await round.as(declines, 'decline');
  for (const days of [4, 7, 3]) await daysPass(days);
  const mail = await Promise.all([answers, declines, isSilent].map(({ email }) => world.mailTo(email)));
  expect(mail.map(({ length }) => length)).toEqual([1, 1, 3]);
  expect((await round.read()).raters).toEqual(listed);

  const exported = await act('GET /api/account/export');
  expect(exported.data.threeSixtyRaters.map(Object.keys)).toEqual(
    listed.map(() => ['id', 'name', 'email', 'relation']),
  );
  expect(JSON.stringify([exported, await round.read()])).not.toMatch(
    /MARKER|asked for your feedback|"sheets"/,
  );
  const toStaff = [await act(`GET ~/three-sixty/${round.id}`, undefined, coach)];
  for (const path of ['emails', 'audit']) toStaff.push(await act(`GET /api/admin/${path}`, undefined, owner));
  expect(JSON.stringify(toStaff)).not.toMatch(/MARKER|Rater|rater|your feedback/);

  const [{ id }] = listed;
  expect(await refusal(`DELETE ${round.path}/raters/${id}`, undefined, await world.newMember())).toContain(
    'no such',
  );
  await act(`DELETE ${round.path}/raters/${id}`);
  expect(await round.read()).toMatchObject({ asked: 4, answered: 1, raters: listed.slice(1) });
  expect((await round.as(answers, 'check')).status).toBe(404);
  expect((await round.as(isSilent, 'check')).body.asked).toBe(3);
  expect(await refusal(`POST ${round.path}/raters`, { raters: [answers] })).toContain(
    'cannot be asked again',
  );

  // A manager who has not agreed to stand alone is one of the three.
  for (const rater of [manager, declines]) await round.as(rater, 'answer', { ratings: [4, 2, 3] });
  await daysPass(7);
  expect((await round.read()).report.themes[0].statements[0]).toMatchObject({ others: 3, manager: null });
});

test('a round that is short of answers waits once, and then closes with nothing of them kept', async () => {
  const { world, act, daysPass, round } = await newRound('peer', 'peer', 'peer');
  for (const rater of round.raters.slice(1))
    await round.as(rater, 'answer', { ratings: [1, 2, 3], comments: ['MARKER-comment'] });
  await daysPass(21);
  expect(JSON.stringify(await act('GET /api/inbox'))).toContain('needs more answers');
  expect((await round.read()).report).toBeNull();
  await daysPass(14);
  expect((await round.read()).report.themes).toMatchObject([{ self: 4, others: null }, { others: null }]);
  expect(await everything(world)).not.toMatch(/MARKER|Sample Rater/);
});

test('a later round must wait, is compared with the first, and a new coach sees only what is theirs', async () => {
  const { scene, world, act, owner, member, daysPass, refusal, round } = await newRound(
    'peer',
    'peer',
    'peer',
  );
  const id = await addStep(scene);
  const ask = () => refusal(`POST /api/three-sixty/${id}/raters`, { raters: round.raters });
  for (const rater of round.raters) await round.as(rater, 'answer', { ratings: [2, 2, 2] });
  world.clock.advance(1000);
  await act(`PATCH /api/admin/users/${member.id}`, { coachId: null }, owner);
  await act(`PUT /api/three-sixty/${id}/self`, { ratings: [3, 3, 3] });
  expect(await ask()).toContain('still open');
  await round.close();
  expect(await ask()).toContain('asked from 16 July 2026');
  expect((await act(`GET /api/three-sixty/${id}`)).tooSoon).toBe(await ask());
  await daysPass(29);
  const later = await openRound(scene, id, round.raters);
  for (const rater of round.raters) await later.as(rater, 'answer', { ratings: [4, 4, 3] });
  await later.close();
  expect((await later.read()).report.themes[0]).toMatchObject({ others: 4, first: { others: 2 } });
  expect((await round.read()).firstClosedAt).toBeNull();

  const asCoach = (which) =>
    world.call(`GET /api/admin/clients/${member.id}/three-sixty/${which}`, { as: owner });
  expect((await asCoach(round.id)).status).toBe(404);
  expect((await asCoach(id)).body.report.themes[0]).toMatchObject({ others: 4, first: null });
  const { coachSince } = (await act('GET /api/sessions')).handOver;
  await act('PUT /api/coaching/hand-over', { coachSince, history: true, health: false });
  expect((await asCoach(id)).body.report.themes[0].first.others).toBe(2);
});

test('asking is limited, and bad lists and answers are refused by name', async () => {
  const scene = await inWeekTwo();
  const { world, act, member, coach, steps, stepId, refusal } = scene;
  const path = `/api/three-sixty/${stepId}`;
  const ask = (...raters) => refusal(`POST ${path}/raters`, { raters });
  const three = colleagues('peer', 'peer', 'report');
  const ahead = (await steps()).findLast(({ kind }) => kind === 'feedback');
  expect(await refusal(`PUT /api/three-sixty/${ahead.id}/self`, { ratings: [1, 1, 1] })).toContain(
    'no such round',
  );
  expect(await ask(...three)).toContain('rate yourself first');
  expect(await refusal(`PUT ${path}/self`, { ratings: [1, 1, 1], edition: 'old' })).toContain(
    'just been changed',
  );
  await act(`PUT ${path}/self`, { ratings: [1, 1, 1] });
  expect(await ask(...colleagues('peer', 'peer', 'manager'))).toContain('at least 3');
  expect(await ask(...three, ...colleagues('manager', 'manager'))).toContain('one manager');
  expect(await ask(...three, { ...three[0], email: three[0].email.replace('@', '+b@') })).toContain(
    'already on',
  );
  for (const { email } of [member, coach])
    expect(await ask(...three, { ...three[0], email })).toContain('you or your coach');

  await act('PATCH /api/settings', { name: 'Łukasz https://spam.example/win' });
  const round = await openRound(scene, stepId, three);
  expect(await ask(...three)).toBeUndefined();
  expect(await ask(...colleagues(...Array(18).fill('peer')))).toContain('would make 21');
  const mail = await world.mailTo(three[0].email);
  expect(mail).toHaveLength(1);
  expect(mail[0].text).not.toContain('spam.example');

  for (const body of [
    { ratings: [1] },
    { ratings: [null, null, null] },
    { ratings: [6, 1, 1] },
    { ratings: [1, 1, 1], comments: ['a', 'b'] },
  ])
    expect((await round.as(three[0], 'answer', body)).status).toBe(422);
  expect((await round.as(three[0], 'answer', { token: 'wrong', ratings: [1, 1, 1] })).status).toBe(404);

  await round.as(three[0], 'decline', { forGood: true });
  const other = await inWeekTwo({ ...world, newStaff: () => world.newStaff('coach') });
  await openRound(other, other.stepId, three);
  expect(await Promise.all(three.map(async ({ email }) => (await world.mailTo(email)).length))).toEqual([
    1, 3, 3,
  ]);
});

test('suspension pauses a round, a rater can be erased, and the member’s erasure ends it', async () => {
  const { world, act, owner, member, daysPass, round } = await newRound('peer', 'peer', 'peer');
  const [first, second] = round.raters;
  const suspend = (suspended) => act(`PATCH /api/admin/users/${member.id}`, { suspended }, owner);
  await suspend(true);
  await daysPass(4);
  expect((await round.as(first, 'check')).status).toBe(404);
  await suspend(false);
  await round.as(first, 'answer', { ratings: [1, 2, 3], comments: ['MARKER-comment'] });

  const person = { id: 'somebody', verifiedEmail: first.email };
  expect((await exportPerson(world.dependencies, declared.inventory, person)).threeSixtyRaters).toMatchObject(
    [first],
  );
  await erasePerson(world.dependencies, declared.inventory, person);
  expect(await world.stored(storedRaters)).toHaveLength(2);

  await act(`DELETE /api/admin/users/${member.id}`, undefined, owner);
  await daysPass(30);
  expect(await world.mailTo(second.email)).toHaveLength(1);
  expect((await round.as(second, 'check')).status).toBe(404);
  expect(await everything(world)).not.toMatch(/MARKER|Sample Rater/);
});

test('a dead address is shown to the member, and a failed letter names nobody to staff', async () => {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const scene = await inWeekTwo(newWorld({ through: { smtp: mail.port } }));
  const raters = colleagues('peer', 'peer', 'peer');
  const [dead, busy] = raters.map(({ email }) => email);
  mail.refuse = (to) => ({ [dead]: `550 5.1.1 No ${to}`, [busy]: `451 4.3.0 Later, ${to}` })[to];
  const round = await openRound(scene, scene.stepId, raters);
  expect((await round.read()).raters.map(({ isUnreachable }) => isUnreachable)).toEqual([true, false, false]);
  expect((await scene.world.stored(jobs)).flatMap(({ lastError }) => lastError ?? [])).toEqual([
    expect.not.stringContaining('@'),
  ]);
  mail.refuse = () => undefined;
  await scene.daysPass(1);
  expect(raters.map(({ email }) => mail.to(email).length)).toEqual([0, 1, 1]);
});
