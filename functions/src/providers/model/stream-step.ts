import { jsonSchema, streamText, zodSchema, type ModelMessage, type ToolSet } from 'ai';
import { requireGoodEnding } from './failures.ts';
import { learningHabits } from './learn-habits.ts';
import { ModelFailure, type Link, type TalkRequest, type Tokens } from './model.ts';

export interface ToolCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

interface Step {
  /** What the model said, and the SDK's own answer to any call that it could not read. */
  messages: ModelMessage[];
  usesTools: boolean;
  /** Those that are still to be answered. */
  calls: ToolCall[];
}

/** They have no `execute` and no check: the input is checked where it is run, once the surname is back in it. */
function declare(tools: TalkRequest['tools']): ToolSet {
  return Object.fromEntries(
    Object.entries(tools).map(([name, { description, input }]) => [
      name,
      { description, inputSchema: jsonSchema(() => zodSchema(input).jsonSchema) },
    ]),
  );
}

/** One streamed request. It fails if the model is silent for too long. */
export function streamStep(
  link: Link,
  request: TalkRequest,
  { messages, mustAnswer, spent }: { messages: ModelMessage[]; mustAnswer: boolean; spent: Tokens },
): Promise<Step> {
  let hasSpoken = false;
  return learningHabits(link, { spent, mayRepeat: () => !hasSpoken }, async (settings) => {
    const ending = new AbortController();
    const silence = setTimeout(() => ending.abort(), 1000 * link.settings.seconds);
    try {
      const result = streamText({
        ...settings,
        instructions: request.instructions,
        messages,
        // They stay declared, since a provider may refuse earlier calls to tools that it is not told of.
        tools: declare(request.tools),
        toolChoice: mustAnswer ? 'none' : 'auto',
        abortSignal: AbortSignal.any([request.signal, ending.signal]),
        // By default the error is logged, and it holds the whole request.
        onError: () => undefined,
      });
      const step: Omit<Step, 'messages'> = { usesTools: false, calls: [] };
      for await (const part of result.stream) {
        silence.refresh();
        if (part.type === 'error') throw part.error;
        if (part.type === 'abort' || request.signal.aborted) throw new ModelFailure('too-slow');
        if (part.type === 'text-delta') {
          hasSpoken ||= part.text.trim() !== '';
          request.onText(part.text);
        } else if (part.type === 'tool-call') {
          step.usesTools = true;
          if (!part.invalid) step.calls.push(part);
        } else if (part.type === 'finish-step') {
          // A stream that ends with no reason has been cut short.
          if (!part.rawFinishReason) throw new ModelFailure('unavailable');
          requireGoodEnding(part.finishReason);
        }
      }
      return { ...step, messages: await result.responseMessages };
    } finally {
      clearTimeout(silence);
      ending.abort();
    }
  });
}
