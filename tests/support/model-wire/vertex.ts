// Gemini's generateContent API, as Vertex AI serves it.
const STOPS = { stop: 'STOP', tools: 'STOP', length: 'MAX_TOKENS', filter: 'SAFETY' };
const SIGNATURE = 'c2lnbmVk';
const partsOf = ({ contents }) => contents.flatMap(({ parts }) => parts);
const candidate = (parts, more) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
const last = (parts, { ending, usage: { input, output } }) => ({
  ...candidate(parts, { finishReason: STOPS[ending] }),
  usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
});

export const vertex = {
  name: 'gemini-3.8-flash',
  isMine: (body) => 'contents' in body,
  accepts: (url) => /^\/v1\/models\/[\w.-]+:(generateContent|streamGenerateContent\?alt=sse)$/.test(url),
  isStreamed: (url) => url.includes(':stream'),
  capOf: (body) => body.generationConfig.maxOutputTokens,
  refusal(body) {
    const schemas = JSON.stringify([body.tools, body.generationConfig.responseJsonSchema]);
    // Stricter than Gemini, which refuses only some of these.
    if (/"(\$schema|const|pattern|maxItems|maxLength|maximum)":[^{]/.test(schemas))
      return 'The specified schema produces a constraint that has too many states for serving.';
    const firstCalls = body.contents.map(({ parts }) => parts.find(({ functionCall }) => functionCall));
    return (
      firstCalls.some((call) => call && call.thoughtSignature !== SIGNATURE) &&
      'Function call is missing a thought_signature.'
    );
  },
  instructionsOf: ({ systemInstruction }) => systemInstruction.parts.map(({ text }) => text).join('\n'),
  toolNamesOf: ({ tools = [], toolConfig }) =>
    toolConfig?.functionCallingConfig?.mode === 'NONE'
      ? []
      : tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)),
  toolResultsOf: (body) =>
    partsOf(body)
      .filter(({ functionResponse }) => functionResponse)
      .map(({ functionResponse: { name, response } }) => {
        const given = 'error' in response ? response.error : response.content;
        return [name, 'error' in response && typeof given === 'string' ? given : JSON.stringify(given)];
      }),
  error: (message, code) => ({ error: { code, message, status: 'UNKNOWN' } }),

  whole: (body, reply) => last([{ text: reply.text }], reply),

  async *events(body, reply) {
    for await (const text of reply.chunks) yield candidate([{ text }]);
    const calls = reply.calls.map(({ name, input = {} }, index) => ({
      functionCall: { name, args: input },
      ...(index === 0 && { thoughtSignature: SIGNATURE }),
    }));
    yield last(calls.length > 0 ? calls : [{ text: '' }], reply);
  },
};
