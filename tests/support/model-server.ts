import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const WIRE = {
  anthropic: {
    path: '/v1/messages',
    reply: (content, request) => {
      // Older models give a structured reply by calling a tool.
      const tool = request.tools?.[0]?.name;
      return {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model: request.model,
        content: [
          tool
            ? { type: 'tool_use', id: 'toolu_1', name: tool, input: JSON.parse(content) }
            : { type: 'text', text: content },
        ],
        stop_reason: tool ? 'tool_use' : 'end_turn',
        usage: { input_tokens: 1, output_tokens: 1 },
      };
    },
    outOfTokens: {
      content: [{ type: 'thinking', thinking: 'Hmm', signature: 'x' }],
      stop_reason: 'max_tokens',
    },
    error: { type: 'error', error: { type: 'api_error', message: 'Refused' } },
  },
  'openai-compatible': {
    path: '/v1/chat/completions',
    reply: (content, request) => ({
      id: 'chatcmpl-1',
      object: 'chat.completion',
      created: 1,
      model: request.model,
      choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    }),
    outOfTokens: {
      choices: [{ index: 0, message: { role: 'assistant', content: '' }, finish_reason: 'length' }],
    },
    error: { error: { message: 'Refused', type: 'server_error' } },
  },
};

export const PROVIDERS = Object.keys(WIRE);
export const saying = (words, more) => ({ text: words, sources: [], concern: 'none', ...more });
export const materialOf = ({ messages }) =>
  JSON.parse(
    JSON.parse(JSON.stringify(messages).match(/"MATERIAL(?:[^"\\]|\\.)*"/)[0]).slice('MATERIAL'.length),
  );

/**
 * A model on loopback. Set `model.answer` to a function of the request that gives the reply: an object is sent as
 * JSON text, a string as it is, and a number as that HTTP error. `model.thinksFor` is the tokens that it spends before it
 * answers: it then behaves as a reasoning model does.
 */
export async function startModel(provider = 'anthropic', settings = {}, onDone = onTestFinished) {
  const wire = WIRE[provider];
  const model = {
    requests: [],
    thinksFor: 0,
    answer: () => saying('From the model.'),
    sent: () => JSON.stringify(model.requests),
  };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    model.requests.push({ headers: request.headers, body });
    function send(status, json) {
      response.writeHead(status, { 'Content-Type': 'application/json', 'Retry-After-Ms': '1' });
      response.end(JSON.stringify(json));
    }
    if (model.thinksFor && provider === 'openai-compatible' && 'max_tokens' in body)
      return send(400, {
        error: { message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead." },
      });
    if (model.thinksFor >= (body.max_tokens ?? body.max_completion_tokens))
      return send(200, { ...wire.reply('{}', body), ...wire.outOfTokens });
    const answer = request.url === wire.path ? await model.answer(body) : 404;
    if (typeof answer === 'number') return send(answer, wire.error);
    send(200, wire.reply(typeof answer === 'string' ? answer : JSON.stringify(answer), body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onDone(() => void server.close().closeAllConnections());
  model.settings = {
    COACH_MODEL_PROVIDER: provider,
    COACH_MODEL_NAME: provider === 'anthropic' ? 'claude-sonnet-5-5' : 'local-model',
    COACH_MODEL_KEY: 'test-key',
    COACH_MODEL_URL: `http://127.0.0.1:${server.address().port}/v1`,
    ...settings,
  };
  return model;
}
