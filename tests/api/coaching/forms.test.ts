import { expect, test } from 'vitest';
import { newEngagement } from '../../support/engagements.ts';

async function withIntake() {
  const engaged = await newEngagement();
  const { id } = await engaged.step('form');
  const answer = (question, body, as = engaged.member) =>
    engaged.world.call(`PUT /api/forms/${id}/answers/${question}`, { as, body });
  const asCoach = (as = engaged.coach) =>
    engaged.world.call(`GET /api/admin/clients/${engaged.member.id}/forms/${id}`, { as });
  return { ...engaged, formId: id, answer, asCoach };
}

test('answers are the member’s alone until they are sent, and then reach only their present coach', async () => {
  const { world, member, owner, act, formId, answer, asCoach } = await withIntake();
  await answer('why', { answer: 'Frost' });
  expect((await asCoach()).status).toBe(404);
  const early = await world.call(`POST /api/forms/${formId}/send`, { as: member });
  expect(early.body.error.fields).toEqual({ hope: 'Please answer this' });
  await answer('hope', { answer: '4' });
  await act(`POST /api/forms/${formId}/send`);
  expect((await asCoach()).body.answers).toEqual({ why: 'Frost', hope: '4' });
  expect((await asCoach(owner)).status).toBe(404);
  expect((await answer('why', { answer: 'Mine' }, await world.newMember())).status).toBe(404);

  world.clock.advanceDays(1);
  await act(`PATCH /api/admin/users/${member.id}`, { coachId: null }, owner);
  await answer('why', { answer: 'Late frost' });
  expect([(await asCoach()).status, (await asCoach(owner)).status]).toEqual([404, 404]);
  expect(await act('GET ~/forms', undefined, owner)).toEqual({ forms: [], scales: [] });
  await act(`POST /api/forms/${formId}/send`);
  expect((await asCoach(owner)).status).toBe(200);
  await act(`DELETE /api/forms/${formId}`);
  expect((await asCoach(owner)).status).toBe(404);
});

test('an answer must fit its question, and a stale tab is told', async () => {
  const { answer } = await withIntake();
  const statusOf = async (question, text, was) => (await answer(question, { answer: text, was })).status;
  for (const [question, text] of [
    ['hope', '11'],
    ['soil', 'Loam'],
    ['fruit', 'Apples\nFigs'],
    ['harvest', '1/9/26'],
    ['name', 'x'.repeat(201)],
  ])
    expect(await statusOf(question, text), question).toBe(422);
  expect(await statusOf('fruit', 'Apples\nPlums')).toBe(200);
  expect(await statusOf('constructor', 'x')).toBe(409);
  expect([
    await statusOf('why', 'One', { answer: '' }),
    await statusOf('why', 'Two', { answer: '' }),
  ]).toEqual([200, 409]);
});

test('answers outlast their form, and a scale asked again is a chart', async () => {
  const { world, act, coach, formId, fillIn, step, daysPass } = await withIntake();
  await fillIn(formId, { why: 'Frost', hope: '4' });
  world.dependencies.catalogue.forms.shift();
  await daysPass(84);
  await fillIn((await step('closing')).id, { hope: '9' });
  expect((await act(`GET /api/forms/${formId}`)).questions[0]).toMatchObject({ question: 'Why now?' });
  expect((await act('GET ~/forms', undefined, coach)).scales).toMatchObject([
    {
      question: 'How hopeful are you?',
      points: [
        { date: '2026-06-10', value: 4 },
        { date: '2026-09-02', value: 9 },
      ],
    },
  ]);
  expect(await step('closing')).toMatchObject({ state: 'done' });
  expect(JSON.stringify(await act('GET /api/account/export'))).toContain('Frost');
});
