import { randomInt } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { defineRoute } from '#platform/http/route.ts';
import { explainProblem } from '#platform/model/explain-problem.ts';
import { holdTalk, type Tool } from '#platform/model/talk.ts';

const INSTRUCTIONS = `This is a test of the connection. Call read_test_number once, and then say in one short sentence
what the number is, in digits.`;

export const testModel = defineRoute({
  endpoint: 'POST /api/admin/model/test',
  summary: 'Make one small call to the AI model, streamed and with a tool, and say how it went',
  access: 'admin',
  limit: { requests: 10, minutes: 10 },
  unaudited: 'It changes nothing but the counts of the model’s use.',
  progress: z.object({ text: z.string() }),
  reply: z.object({
    /** Null if all went well. */
    problem: z.string().nullable(),
    text: z.string(),
    milliseconds: z.int(),
    firstWordsAfter: z.int().nullable(),
    tokens: z.int(),
  }),
  async handle(dependencies, { tell }) {
    // The model can know it only by calling the tool and reading the result.
    const number = randomInt(100, 1000);
    const tool: Tool = {
      description: 'Gives the test number.',
      input: z.object({ reason: z.string().max(200).describe('Why you want it, in a few words') }),
      run: () => Promise.resolve({ number }),
    };
    const start = performance.now();
    const elapsed = (): number => Math.round(performance.now() - start);
    let firstWordsAfter: number | null = null;
    const called = await holdTalk(dependencies, 'test', {
      instructions: INSTRUCTIONS,
      material: {},
      turns: [{ role: 'user', content: 'What is the test number?' }],
      tools: { read_test_number: tool },
      signal: new AbortController().signal,
      onText(text) {
        firstWordsAfter ??= elapsed();
        tell({ text });
      },
    });

    const measured = {
      milliseconds: elapsed(),
      firstWordsAfter,
      tokens: called.spent.input + called.spent.output,
    };
    if ('result' in called) {
      const problem = called.result.includes(String(number))
        ? null
        : 'It answered without using its tool, so it may not look up a member’s records. Choose a model that supports tools.';
      return { ...measured, text: called.result, problem };
    }
    if (called.problem)
      return { ...measured, text: '', problem: explainProblem(dependencies, called.problem) };
    throw new ApiError(
      'conflict',
      called.fallback
        ? 'The AI model has reached its monthly limit, so no call was made.'
        : 'No AI model is set up.',
    );
  },
});
