import { APICallError, type LanguageModelMiddleware } from 'ai';
import type { Tokens } from './model.ts';

/** English has about four. Fewer errs towards counting too much, which is the safe side of a cap. */
const CHARACTERS_IN_A_TOKEN = 3;

const estimate = (text: string): number => Math.ceil(text.length / CHARACTERS_IN_A_TOKEN);

interface Tab {
  wrote(text: string): void;
  settle(usage: Record<'inputTokens' | 'outputTokens', { total: number | undefined }>): void;
  failed(error: unknown): never;
}

/** One request's cost. It is an estimate until the provider gives its own figures, which a cut stream never does. */
function openTab(spent: Tokens, sent: unknown): Tab {
  const tab = { input: 0, output: 0 };
  function charge(input: number, output: number): void {
    spent.input += input - tab.input;
    spent.output += output - tab.output;
    Object.assign(tab, { input, output });
  }
  charge(estimate(JSON.stringify(sent)), 0);
  return {
    wrote: (text) => charge(tab.input, tab.output + estimate(text)),
    // Some servers say 0 when they have not counted.
    settle: ({ inputTokens, outputTokens }) =>
      charge(inputTokens.total || tab.input, outputTokens.total || tab.output),
    failed(error) {
      // A request that was turned away, or never arrived, is not billed.
      if (APICallError.isInstance(error) && error.statusCode !== 200) charge(0, 0);
      throw error;
    },
  };
}

/** Counts every request into `spent`, retries included. */
export function meter(spent: Tokens): LanguageModelMiddleware {
  return {
    async wrapGenerate({ doGenerate, params: { prompt, responseFormat } }) {
      const tab = openTab(spent, [prompt, responseFormat]);
      const result = await doGenerate().then(undefined, (error) => tab.failed(error));
      tab.wrote(JSON.stringify(result.content));
      tab.settle(result.usage);
      return result;
    },
    async wrapStream({ doStream, params: { prompt, tools } }) {
      const tab = openTab(spent, [prompt, tools]);
      const result = await doStream().then(undefined, (error) => tab.failed(error));
      const stream = result.stream.pipeThrough(
        new TransformStream({
          transform(part, controller) {
            if ('delta' in part) tab.wrote(part.delta);
            if (part.type === 'finish') tab.settle(part.usage);
            controller.enqueue(part);
          },
        }),
      );
      return { ...result, stream };
    },
  };
}
