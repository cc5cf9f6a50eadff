import { generateText, Output } from 'ai';
import { requireGoodEnding } from './failures.ts';
import { learningHabits } from './learn-habits.ts';
import type { Link, ModelRequest, Tokens } from './model.ts';

const LONG_FACTOR = 5;

/** One whole reply, in a given shape. Every try is within the one time limit. */
export function generate<Reply>(
  link: Link,
  { instructions, turns, reply, long }: ModelRequest<Reply>,
  spent: Tokens,
): Promise<Reply> {
  const abortSignal = AbortSignal.timeout(
    Math.round(1000 * (long ? LONG_FACTOR : 1) * link.settings.seconds),
  );
  return learningHabits(link, { spent, long }, async (settings) => {
    const result = await generateText({
      ...settings,
      instructions,
      messages: turns,
      output: Output.object({ schema: reply }),
      abortSignal,
    });
    requireGoodEnding(result.finishReason);
    return result.output;
  });
}
