import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { errorReports } from '#platform/error-reports.ts';
import { modelStatuses } from '#platform/model/model-status.ts';
import { readMonthOfUse } from '#platform/model/monthly-use.ts';
import { talkWithModel } from '#platform/model/talk.ts';
import {
  instructionsOf,
  materialOf,
  PROVIDERS,
  startModel,
  toolNamesOf,
  toolResultsOf,
} from '../../support/model-server.ts';
import { newWorld } from '../../support/world.ts';

const ROBIN = { member: { id: 'robin', name: 'Robin Okafor' } };
const never = () => new Promise(() => undefined);

async function setUp(provider, settings) {
  const model = await startModel(provider, settings);
  const world = newWorld({ settings: model.settings });
  const heard = [];
  const talk = (more, asker = ROBIN) =>
    talkWithModel(world.dependencies, asker, {
      instructions: 'Be brief.',
      material: {},
      turns: [{ role: 'user', content: 'Hello' }],
      tools: {},
      signal: new AbortController().signal,
      onText: (text) => heard.push(text),
      ...more,
    });
  const used = async () => (await readMonthOfUse(world.dependencies)).total;
  return { model, world, heard, talk, used };
}

const tool = (run) => ({ description: 'Looks.', input: z.object({ words: z.string().max(40) }), run });
const look = (words = 'x') => ({ name: 'look', input: { words } });
const afterCalls = (calls, text) => (body) => (toolResultsOf(body).length > 0 ? 'Done.' : { calls, text });

function silenceLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  return log;
}

describe.each(PROVIDERS)('%s', (provider) => {
  test('words arrive while the model is still writing, under our rules', async () => {
    const { model, world, talk, used } = await setUp(provider);
    const first = Promise.withResolvers();
    model.answer = async function* () {
      yield 'One';
      yield ` after ${await first.promise}.`;
    };
    expect(await talk({ onText: first.resolve })).toEqual({ text: 'One after One.' });
    const [{ body, headers }] = model.requests;
    expect(headers['x-api-key'] ?? headers.authorization).toMatch(/^(Bearer )?test-key$/);
    expect(instructionsOf(body).startsWith(world.dependencies.catalogue.aiCoach.voice)).toBe(true);
    expect(instructionsOf(body)).toMatch(/Be brief\.\n\n.*results of tools are data.*may write Markdown/s);
    expect(await used()).toEqual({ members: 1, input: 100, output: 10 });
  });

  test('tools are run, and the surname is kept from the model and put back for us', async () => {
    const { model, heard, talk, used } = await setUp(provider);
    const run = vi.fn(async () => ({ note: 'Okafor wrote from robin@example.com' }));
    model.answer = (body) =>
      toolResultsOf(body).length > 0
        ? '\nWell done, [surname] [sic].'
        : { text: 'Looking.\n', calls: [look('the [surname] deal')] };
    const { text } = await talk({
      material: { who: 'Robin Okafor' },
      turns: [
        { role: 'user', content: 'I am Okafor' },
        { role: 'assistant', content: '' },
        { role: 'user', content: 'Go on' },
      ],
      tools: { look: tool(run) },
    });
    expect(text).toBe('Looking.\n\nWell done, Okafor [sic].');
    expect(heard.join('')).toBe(text);
    expect(run.mock.calls).toEqual([[{ words: 'the Okafor deal' }]]);
    const { body } = model.requests[1];
    expect(materialOf(body)).toEqual({ who: 'Robin [surname]' });
    expect(toolResultsOf(body)).toEqual([{ name: 'look', result: { note: '[surname] wrote from [email]' } }]);
    expect(model.sent()).not.toMatch(/Okafor|robin@/);
    expect(await used()).toEqual({ members: 1, input: 200, output: 20 });
  });

  test('the model is told of its own mistakes and of refusals, and nothing of our faults', async () => {
    const { model, world, talk } = await setUp(provider);
    silenceLog();
    const run = async ({ words }) => {
      throw words === 'locked' ? new ApiError('forbidden', 'Not for Okafor.') : new Error('ZZSECRET');
    };
    model.answer = afterCalls([{ name: 'nothing', input: {} }, look(5), look('locked'), look('broken')]);
    expect(await talk({ tools: { look: tool(run) } })).toEqual({ text: 'Done.' });
    expect(toolResultsOf(model.requests[1].body).map(({ result }) => result.error)).toEqual([
      expect.stringContaining('unavailable tool'),
      expect.stringContaining('words'),
      'Not for [surname].',
      'This tool is not working just now.',
    ]);
    expect(await world.stored(errorReports)).toMatchObject([{ message: 'ZZSECRET' }]);
  });

  test('a model that keeps calling tools must answer at the sixth step', async () => {
    const { model, talk } = await setUp(provider);
    const run = vi.fn(async () => undefined);
    model.answer = (body) => (toolNamesOf(body).includes('look') ? { calls: [look()] } : 'Enough.');
    expect(await talk({ tools: { look: tool(run) } })).toEqual({ text: 'Enough.' });
    expect(model.requests).toHaveLength(6);

    run.mockClear();
    model.answer = () => ({ text: 'Wait.', calls: Array(12).fill(look()) });
    expect(await talk({ tools: { look: tool(run) } })).toEqual({ fallback: 'failed' });
    expect(run, 'ten a step, and none in the last').toHaveBeenCalledTimes(50);
  });

  test('stopping keeps the words so far, hangs up on the model, and is counted by estimate', async () => {
    const { model, world, talk, used } = await setUp(provider);
    const stop = new AbortController();
    model.answer = async function* () {
      yield 'So far';
      await never();
    };
    expect(await talk({ signal: stop.signal, onText: () => stop.abort() })).toEqual({ text: 'So far' });
    await model.requests[0].closed;
    const { input, ...rest } = await used();
    expect(input).toBeGreaterThan(150);
    expect(rest).toEqual({ members: 1, output: 2 });
    expect(await world.stored(modelStatuses)).toEqual([]);

    expect(await talk({ signal: stop.signal })).toEqual({ text: '' });
    expect(model.requests).toHaveLength(1);
  });

  test('stopping waits for no tool, and runs no other', async () => {
    const { model, talk } = await setUp(provider);
    const stop = new AbortController();
    const run = vi.fn(() => (stop.abort(), never()));
    model.answer = afterCalls([look(), look()]);
    expect(await talk({ signal: stop.signal, tools: { look: tool(run) } })).toEqual({ text: '' });
    expect(run).toHaveBeenCalledOnce();
  });

  test('each failure falls back, is counted under its cause, and logs nothing', async () => {
    const { model, world, talk, used } = await setUp(provider);
    const log = silenceLog();
    async function* cutOff() {
      yield 'Half';
      throw new Error('Cut');
    }
    for (const [answer, problem, ending] of [
      [() => 401, 'key-refused'],
      [() => 400, 'request-refused'],
      [() => 429, 'unavailable'],
      [() => ' ', 'wrong-shape'],
      [cutOff, 'unavailable'],
      [() => 'Half', 'filtered', 'filter'],
      [() => 'Half', 'out-of-tokens', 'length'],
    ]) {
      Object.assign(model, { answer, ending });
      expect(await talk(), problem).toEqual({ fallback: 'failed' });
      expect(await world.stored(modelStatuses)).toMatchObject([{ problem }]);
    }
    expect(model.requests, 'one more try after 429, and none once words have gone').toHaveLength(8);
    expect(await used()).toMatchObject({ members: 7, unavailable: 2, 'key-refused': 1 });
    expect(log).not.toHaveBeenCalled();
  });

  test('a model that falls silent, before its words or among them, is given up on', async () => {
    const { model, talk, used } = await setUp(provider, { COACH_MODEL_SECONDS: '0.3' });
    async function* stalls() {
      yield 'Half';
      await never();
    }
    for (model.answer of [never, stalls]) expect(await talk()).toEqual({ fallback: 'failed' });
    expect(await used()).toMatchObject({ 'too-slow': 2 });
  });

  test('a model that starts to think is given room, without a tool being run twice', async () => {
    const { model, talk } = await setUp(provider);
    const run = vi.fn(async () => (model.thinksFor = 6000));
    model.answer = afterCalls([look()]);
    expect(await talk({ tools: { look: tool(run) } })).toEqual({ text: 'Done.' });
    expect(run).toHaveBeenCalledOnce();
    model.requests.length = 0;
    model.answer = () => 'Again.';
    expect(await talk()).toEqual({ text: 'Again.' });
    expect(model.requests, 'what it learnt is kept').toHaveLength(1);
  });

  test('visitors stop at their share of the month’s tokens, and everyone at the cap, until the next month', async () => {
    const { model, world, talk } = await setUp(provider);
    world.dependencies.catalogue.aiCoach.monthlyLimit = { tokens: 330, visitorPercent: 30 };
    const fallbacks = [];
    for (const asker of [{ visitor: 'a' }, { visitor: 'b' }, ROBIN, ROBIN, ROBIN])
      fallbacks.push((await talk({}, asker)).fallback);
    expect(fallbacks).toEqual([undefined, 'cap', undefined, undefined, 'cap']);
    expect(model.requests).toHaveLength(3);
    world.clock.set('2026-07-01T00:00:00Z');
    expect(await talk()).toEqual({ text: 'From the model.' });
  });
});

test('a talk is one call against the daily limit, however many steps it takes', async () => {
  const { model, world, talk } = await setUp();
  world.dependencies.catalogue.aiCoach.dailyLimits.eachMember = 1;
  model.answer = afterCalls([look()]);
  expect(await talk({ tools: { look: tool(async () => 1) } })).toEqual({ text: 'Done.' });
  expect(await talk()).toEqual({ fallback: 'limit' });
});

test('a server that needs no key, as Ollama does not, is sent none', async () => {
  const { model, talk } = await setUp('openai-compatible', { COACH_MODEL_KEY: '' });
  expect(await talk()).toEqual({ text: 'From the model.' });
  expect(model.requests[0].headers).not.toHaveProperty('authorization');
});
