// OpenAI's Chat Completions API, which Ollama speaks too.
import { randomUUID } from 'node:crypto';

const STOPS = { stop: 'stop', tools: 'tool_calls', length: 'length', filter: 'content_filter' };
const completion = ({ model }, choices) => ({ id: 'chatcmpl-1', created: 1, model, choices });
const usageOf = ({ input, output }) => ({
  prompt_tokens: input,
  completion_tokens: output,
  total_tokens: input + output,
});

export const openAiCompatible = {
  name: 'local-model',
  isMine: (body) => body.messages?.[0].role === 'system',
  accepts: (url) => url === '/v1/chat/completions',
  isStreamed: (url, body) => body.stream,
  capOf: (body) => body.max_tokens ?? body.max_completion_tokens,
  refusal: (body, { thinksFor }) =>
    thinksFor &&
    'max_tokens' in body &&
    "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
  instructionsOf: ({ messages }) => messages[0].content,
  toolNamesOf: ({ tools = [] }) => tools.map((tool) => tool.function.name),
  toolResultsOf({ messages }) {
    const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
    return messages
      .filter(({ role }) => role === 'tool')
      .map(({ tool_call_id, content }) => [
        calls.find(({ id }) => id === tool_call_id).function.name,
        content,
      ]);
  },
  error: (message) => ({ error: { message, type: 'server_error' } }),

  whole: (body, { text, ending, usage }) => ({
    ...completion(body, [
      { index: 0, message: { role: 'assistant', content: text }, finish_reason: STOPS[ending] },
    ]),
    usage: usageOf(usage),
  }),

  async *events(body, { chunks, calls, ending, usage }) {
    const chunk = (delta, finish_reason = null) => completion(body, [{ index: 0, delta, finish_reason }]);
    yield chunk({ role: 'assistant', content: '' });
    for await (const content of chunks) yield chunk({ content });
    for (const [index, { name, input = {} }] of calls.entries()) {
      const id = `call_${randomUUID()}`;
      yield chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] });
      for (const piece of JSON.stringify(input).match(/.{1,9}/gsu))
        yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
    yield chunk({}, STOPS[ending]);
    if (body.stream_options?.include_usage) yield { ...completion(body, []), usage: usageOf(usage) };
    yield '[DONE]';
  },
};
