import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { addDays } from '#domain/time/calendar.ts';
import { MEMBER_TOOLS } from '#functions/features/ai/assistant/tools/toolbox.ts';
import { coached } from '../../support/coached.ts';
import {
  calling,
  instructionsOf,
  materialOf,
  PROVIDERS,
  toolNamesOf,
  toolResultsOf,
} from '../../support/model-server.ts';
import { modelled } from '../../support/modelled.ts';

describe.each(PROVIDERS)('%s', (provider) => {
  test('takes every tool, reads a period, and the answer links to what was read', async () => {
    const { model, member, today, use } = await modelled({ provider });
    await member.wear([300, 360, 420, 999]);
    const { turn, readRecovery } = await use({ readRecovery: { from: addDays(today, -2), to: today } });
    expect(toolNamesOf(model.requests[0].body)).toEqual([...Object.keys(MEMBER_TOOLS), 'raiseConcern']);
    expect(readRecovery).toMatchObject({
      daysWithARecord: 3,
      wholePeriod: { 'time asleep': '6 h 0 min (average of 3)' },
      inParts: { [today]: { 'time asleep': '5 h 0 min' } },
    });
    expect(turn).toMatchObject({
      engine: 'model',
      text: 'There.',
      links: [{ label: expect.stringContaining('Polar'), href: '/performance?tab=trends' }],
    });
  });
});

test('it starts with no record, and is told the owner’s voice and method', async () => {
  const { model, world, member } = await modelled();
  await member.onboard({ role: 'ZZROLE' });
  await member.write('ZZJOURNAL');
  expect((await member.ask('Zzz')).links).toEqual([]);
  expect(model.sent()).not.toContain('ZZ');
  const { voice, method } = world.dependencies.catalogue.aiCoach;
  for (const words of [voice, method, 'ask before you advise'])
    expect(instructionsOf(model.requests[0].body)).toContain(words);
});

test('practice, outcomes and the journal are read for the days asked about, however long ago', async () => {
  const { world, member, today: then, use } = await modelled();
  const log = await member.outcome({ name: 'Fees', unit: '£', baseline: 100, target: 900 });
  await log(250);
  await member.practise({ completed: true, response: 'Thought of Łódź' });
  await member.write('The board met in Łódź');
  world.clock.advanceDays(60);
  await log(400);
  await member.write('Nothing of note');

  const period = { from: addDays(then, -3), to: addDays(then, 3) };
  const read = await use({
    readPractice: period,
    readOutcomes: period,
    searchJournal: { from: then, to: addDays(then, 60), words: 'lodz' },
  });
  expect(read.readPractice.full).toEqual({ count: 1, dates: [then] });
  expect(read.readOutcomes).toMatchObject([
    { today: expect.stringContaining('£400'), results: [{ date: then, value: 250 }] },
  ]);
  expect(read.searchJournal).toMatchObject({
    matches: 2,
    newest: [{ source: 'Journal' }, { source: 'Practice' }],
  });
  expect(read.turn.links.map(({ href }) => href)).toContain(`/journal?date=${then}`);
  expect((await use({ readRecovery: { from: '2020-01-01', to: then } })).readRecovery.error).toContain(
    '366 days',
  );
});

test('it reads what the coach asked and when they meet, and none of their messages or notes', async () => {
  const { model, world, member, today, use } = await modelled();
  const as = await world.newStaff('super_admin');
  const client = `/api/admin/clients/${member.id}`;
  await world.call(`PUT ${client}/actions/${randomUUID()}`, {
    as,
    body: { text: 'Ring the chair', dueOn: today },
  });
  await world.call(`POST ${client}/messages`, { as, body: { id: randomUUID(), text: 'ZZTHREAD' } });
  const [{ start }] = (await member.ok('GET /api/session-slots?kind=coaching')).slots;
  await member.ok(`PUT /api/sessions/${randomUUID()}`, { kind: 'coaching', start, topic: 'Hiring' });

  const period = { from: today, to: addDays(today, 30) };
  const { readActions, readSessions } = await use({ readActions: period, readSessions: period });
  expect(readActions.fromCoach).toEqual([{ text: 'Ring the chair', dueOn: today, doneOn: null }]);
  expect(readSessions.sessions).toMatchObject([{ topic: 'Hiring', isOver: false }]);
  expect(JSON.stringify(model.requests.map(({ body }) => body.messages))).not.toMatch(/ZZTHREAD|https?:/);
});

test('a visitor’s model can only search what is public, and a price is never shown', async () => {
  const { model, world, use } = await modelled();
  const [lesson] = world.dependencies.catalogue.courses.flatMap(({ lessons }) => lessons);
  const search = { searchLibrary: { subject: lesson.title } };
  expect((await use(search)).searchLibrary[0].title).toBe(lesson.title);

  const ask = async () => {
    const body = { id: randomUUID(), text: 'Zzz' };
    return (await world.call(`POST /api/visitor-assistant/${randomUUID()}/messages`, { body })).body.turns[0];
  };
  model.answer = calling(search);
  expect((await ask()).links.filter(({ href }) => href.startsWith('/courses'))).toEqual([]);
  expect(toolNamesOf(model.requests.at(-1).body)).toEqual(['searchLibrary', 'raiseConcern']);
  model.answer = () => 'Do join. For you it is £9.';
  expect(await ask()).toMatchObject({ engine: 'built-in', fallback: 'failed' });
});

test(
  'each private kind leaves only with its own consent, and stops when that is withdrawn',
  { timeout: 120_000 },
  async () => {
    const { model, world, member, chat, today } = await modelled({ name: 'Robin Zzsurname', consents: {} });
    await (await coached(world)).write('ZZSTRANGER');
    await member.onboard({
      lastName: 'Zzsurname',
      role: 'ZZROLE',
      currentBrand: `I am Robin Zzsurname, ${member.email}`,
    });
    await member.write('ZZJOURNAL');
    await member.practise({ response: 'ZZRESPONSE' });
    await member.ok('PUT /api/courses/orchard-foundations/lessons/read-the-ground/answer', {
      text: 'ZZEXERCISE',
    });
    await member.wear(Array(7).fill(317));
    await member.assess('circledna');
    await member.ask('ZZOTHERCHAT');
    await member.makePlan();
    await member.ok('POST /api/ai-coach/plan/activate');
    const MARKERS = {
      modelSeesProgress: ['ZZROLE', 'ZZEXERCISE'],
      modelSeesJournal: ['ZZJOURNAL', 'ZZRESPONSE'],
      modelSeesHealth: ['5 h 17 min', 'Health Habits, '],
    };
    const all = [
      ...Object.values(MARKERS).flat(),
      'ZZOTHERCHAT',
      'ZZSTRANGER',
      'Zzsurname',
      member.email,
      member.id,
    ];

    // It calls every reading tool, offered or not, and repeats all that it was told, in the one conversation.
    const period = { from: addDays(today, -9), to: today };
    const calls = [
      ...['readPractice', 'readOutcomes', 'readSessions', 'readActions', 'readForms', 'readRecovery'].map(
        (name) => [name, period],
      ),
      ...['goals', 'assessments', 'courses'].map((about) => ['readBackground', { about }]),
      ['readPlan', {}],
      ['readHealthHabits', {}],
      ['searchJournal', { ...period, words: '' }],
    ].map(([name, input]) => ({ name, input }));
    const seenIn = (text) => all.filter((marker) => text.includes(marker));
    model.answer = (request) => {
      const left = calls.slice(toolResultsOf(request).length).slice(0, 6);
      return left.length > 0 ? { calls: left } : seenIn(JSON.stringify(request)).join() || 'Nothing';
    };

    const names = Object.keys(MARKERS);
    for (const given of [[], names, ...names.map((name) => [name]), []]) {
      await member.consent(Object.fromEntries(names.map((name) => [name, given.includes(name)])));
      model.requests.length = 0;
      for (const question of ['How did I sleep?', 'What is in my journal?', 'Zzz, I am Robin Zzsurname'])
        await member.ask(question, chat);
      expect(seenIn(model.sent()), given.join()).toEqual(given.flatMap((name) => MARKERS[name]));
      expect(model.requests.length > 0).toBe(given.length > 0);
      if (given.length === 1) expect(materialOf(model.requests[0].body).keptFromYou).toHaveLength(2);
    }
  },
);

test('a consent that is withdrawn in the middle of an answer stops the next tool', async () => {
  const { model, member, today } = await modelled();
  await member.write('ZZJOURNAL');
  const search = calling({ searchJournal: { from: today, to: today, words: '' } });
  model.answer = (request) => member.consent({ modelSeesJournal: false }).then(() => search(request));
  await member.ask('Zzz');
  expect(model.sent()).toMatch(/^(?!.*ZZJOURNAL).*keep these records from you/);
});

test('an answer can be stopped, and what there was of it is kept', async () => {
  const { model, world, member, path } = await modelled();
  const stranger = await coached(world);
  const id = randomUUID();
  model.answer = async function* () {
    yield 'So far, ';
    await stranger.ok(`POST ${path}/stop`, { turnId: id });
    yield 'so good. ';
    await member.ok(`POST ${path}/stop`, { turnId: id });
    await model.requests[0].closed;
  };
  const { turns } = await member.ok(`POST ${path}/messages`, { id, text: 'Zzz' });
  expect(turns).toMatchObject([
    { engine: 'model', stopped: true, text: expect.stringMatching(/^So far, so good/) },
  ]);
});
