// Anthropic's Messages API.
import { randomUUID } from 'node:crypto';

const STOPS = { stop: 'end_turn', tools: 'tool_use', length: 'max_tokens', filter: 'refusal' };
const blocksOf = ({ messages }) => messages.flatMap(({ content }) => content);
const message = ({ model }) => ({ id: 'msg_1', type: 'message', role: 'assistant', model });
const toolUse = (name, input) => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name, input });

export const anthropic = {
  name: 'claude-sonnet-5-5',
  isMine: (body) => 'system' in body,
  accepts: (url) => url === '/v1/messages',
  isStreamed: (url, body) => body.stream,
  capOf: (body) => body.max_tokens,
  instructionsOf: ({ system }) => system.map(({ text }) => text).join('\n'),
  toolNamesOf: ({ tools = [], tool_choice }) =>
    tool_choice?.type === 'none' ? [] : tools.map(({ name }) => name),
  toolResultsOf: (body) =>
    blocksOf(body)
      .filter(({ type }) => type === 'tool_result')
      .map(({ tool_use_id, content }) => [blocksOf(body).find(({ id }) => id === tool_use_id).name, content]),
  error: (text) => ({ type: 'error', error: { type: 'api_error', message: text } }),

  whole(body, { text, ending, usage }) {
    // Older models give a structured reply by calling a tool.
    const tool = ending === 'stop' && body.tools?.[0]?.name;
    return {
      ...message(body),
      content: [tool ? toolUse(tool, JSON.parse(text)) : { type: 'text', text }],
      stop_reason: STOPS[tool ? 'tools' : ending],
      usage: { input_tokens: usage.input, output_tokens: usage.output },
    };
  },

  async *events(body, { chunks, calls, ending, usage }) {
    yield { type: 'message_start', message: { ...message(body), usage: { input_tokens: usage.input } } };
    yield { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } };
    for await (const text of chunks)
      yield { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } };
    yield { type: 'content_block_stop', index: 0 };
    for (const [before, { name, input = {} }] of calls.entries()) {
      const index = before + 1;
      yield { type: 'content_block_start', index, content_block: toolUse(name, {}) };
      for (const partial_json of JSON.stringify(input).match(/.{1,9}/gsu))
        yield { type: 'content_block_delta', index, delta: { type: 'input_json_delta', partial_json } };
      yield { type: 'content_block_stop', index };
    }
    yield {
      type: 'message_delta',
      delta: { stop_reason: STOPS[ending] },
      usage: { output_tokens: usage.output },
    };
    yield { type: 'message_stop' };
  },
};
