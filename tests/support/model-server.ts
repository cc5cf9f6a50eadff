import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { anthropic } from './model-wire/anthropic.ts';
import { openAiCompatible } from './model-wire/openai-compatible.ts';
import { vertex } from './model-wire/vertex.ts';

const WIRES = { anthropic, 'openai-compatible': openAiCompatible, vertex };
const wireOf = (body) => Object.values(WIRES).find((wire) => wire.isMine(body));

export const PROVIDERS = Object.keys(WIRES);
export const saying = (words, more) => ({ text: words, sources: [], concern: 'none', ...more });

export const materialOf = ({ messages, contents }) =>
  JSON.parse(
    JSON.parse(JSON.stringify(messages ?? contents).match(/"MATERIAL(?:[^"\\]|\\.)*"/)[0]).slice(
      'MATERIAL'.length,
    ),
  );
export const instructionsOf = (body) => wireOf(body).instructionsOf(body);
/** The tools that the model may call now. */
export const toolNamesOf = (body) => wireOf(body).toolNamesOf(body);
/** Those of every step so far, as `{ name, result }`. The result of one that failed is `{ error }`. */
export const toolResultsOf = (body) =>
  wireOf(body)
    .toolResultsOf(body)
    .map(([name, content]) => {
      try {
        return { name, result: JSON.parse(content) };
      } catch {
        return { name, result: { error: content } };
      }
    });

/** A model that calls these tools, given as `{ name: input }`, and then says something. */
export const calling =
  (tools, words = 'There.') =>
  (request) =>
    toolResultsOf(request).length > 0
      ? words
      : { calls: Object.entries(tools).map(([name, input]) => ({ name, input })) };

function streamOf(answer) {
  const isText = typeof answer === 'string' || Symbol.asyncIterator in answer;
  const { text: words = '', calls = [] } = isText ? { text: answer } : answer;
  return { chunks: typeof words === 'string' ? (words.match(/.{1,5}/gsu) ?? []) : words, calls };
}

async function sendEvents(response, events) {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  try {
    for await (const event of events) {
      const data = typeof event === 'string' ? event : JSON.stringify(event);
      const lines = `${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`;
      await new Promise((written) => response.write(lines, written));
      if (response.destroyed) return;
    }
    response.end();
  } catch {
    response.destroy();
  }
}

/**
 * A model on loopback. Set `model.answer` to a function of the request's body that gives the reply.
 *
 * - A number is that HTTP error.
 * - For a whole reply, an object is sent as JSON text, and a string as it is.
 * - For a stream, a string is sent in chunks, and an async iterable as it yields: if it throws, the connection is cut.
 *   `{ text, calls: [{ name, input }] }` says something, calls tools, or both.
 *
 * `model.thinksFor` is the tokens that it spends before it answers: it then behaves as a reasoning model does.
 * `model.usage` is what it says that each request cost, and `model.ending` may be set to `length` or `filter`.
 * Each of `model.requests` has `closed`, which settles when its connection is done with.
 */
export async function serveModel(provider = 'anthropic', settings = {}) {
  const wire = WIRES[provider];
  const model = {
    sent: () => JSON.stringify(model.requests),
    close: () => void server.close().closeAllConnections(),
    reset: () =>
      Object.assign(model, {
        requests: [],
        thinksFor: 0,
        usage: { input: 100, output: 10 },
        ending: undefined,
        answer: () => saying('From the model.'),
      }),
  };
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = JSON.parse(await text(request));
    model.requests.push({ url, headers, body, closed: once(response, 'close') });
    function send(status, json) {
      response.writeHead(status, { 'Content-Type': 'application/json', 'Retry-After-Ms': '1' });
      response.end(JSON.stringify(json));
    }
    if (!wire.accepts(url)) return send(404, wire.error('Not found', 404));
    const refusal = wire.refusal?.(body, model);
    if (refusal) return send(400, wire.error(refusal, 400));

    const ranOut = model.thinksFor >= wire.capOf(body);
    const answer = ranOut ? '' : await model.answer(body);
    if (typeof answer === 'number') return send(answer, wire.error('Refused', answer));
    const ending = ranOut ? 'length' : (model.ending ?? (answer.calls?.length ? 'tools' : 'stop'));
    const reply = { ending, usage: model.usage };
    if (wire.isStreamed(url, body))
      return sendEvents(response, wire.events(body, { ...reply, ...streamOf(answer) }));
    send(
      200,
      wire.whole(body, { ...reply, text: typeof answer === 'string' ? answer : JSON.stringify(answer) }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.settings = {
    COACH_MODEL_PROVIDER: provider,
    COACH_MODEL_NAME: wire.name,
    COACH_MODEL_KEY: 'test-key',
    COACH_MODEL_URL: `http://127.0.0.1:${server.address().port}/v1`,
    ...settings,
  };
  return model.reset();
}

/** `serveModel`, closed when the Vitest test ends, or by `onDone`. */
export async function startModel(provider, settings, onDone) {
  const model = await serveModel(provider, settings);
  (onDone ?? (await import('vitest')).onTestFinished)(model.close);
  return model;
}

/** An `answer` that passes the console's test: it calls the tool, and says the number that it was given. */
export function passingTheTest(body) {
  const [read] = toolResultsOf(body);
  return read
    ? `The number is ${read.result.number}.`
    : { calls: [{ name: toolNamesOf(body)[0], input: { reason: 'To test' } }] };
}
