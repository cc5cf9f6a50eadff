import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  APICallError,
  generateText,
  NoObjectGeneratedError,
  Output,
  RetryError,
  type LanguageModel,
} from 'ai';
import type { Config } from '#platform/config.ts';
import { ModelFailure, type Habits, type ModelRequest, type Problem } from './model.ts';

const ANTHROPIC_URL = 'https://api.anthropic.com/v1';
const DEFAULT_SECONDS = 20;
const LONG_FACTOR = 5;
/** Thinking counts against the cap. Some models refuse a high one, so it is raised only for a model that runs out. */
const TOKENS = { usual: 4000, long: 8000, forThinkers: 4 };

/** The address and key are always given, or the SDK would look for them in the environment. */
function modelOf(config: Config, name: string, { renamesCap }: Habits): LanguageModel {
  const { COACH_MODEL_PROVIDER: provider, COACH_MODEL_URL: url, COACH_MODEL_KEY: apiKey } = config;
  if (provider === 'anthropic')
    return createAnthropic({ baseURL: url ?? ANTHROPIC_URL, apiKey: apiKey ?? '' })(name);
  return createOpenAICompatible({
    name: 'coach',
    baseURL: url ?? '',
    apiKey,
    supportsStructuredOutputs: true,
    transformRequestBody: ({ max_tokens: cap, ...body }: Record<string, unknown>) => ({
      ...body,
      [renamesCap ? 'max_completion_tokens' : 'max_tokens']: cap,
    }),
  })(name);
}

function problemOf(error: unknown): Problem {
  if (error instanceof ModelFailure) return error.problem;
  if (RetryError.isInstance(error)) return problemOf(error.lastError);
  if (NoObjectGeneratedError.isInstance(error))
    return error.finishReason === 'length' ? 'out-of-tokens' : 'wrong-shape';
  if (!APICallError.isInstance(error))
    return /Timeout|Abort/.test((error as Error).name) ? 'too-slow' : 'wrong-shape';
  if (error.statusCode === 401 || error.statusCode === 403) return 'key-refused';
  return error.isRetryable ? 'unavailable' : 'request-refused';
}

/** It learns the model's `habits` from its refusals, and tries again within the one time limit. */
export async function generate<Reply>(
  config: Config,
  name: string,
  habits: Habits,
  { instructions, turns, reply, long }: ModelRequest<Reply>,
): Promise<Reply> {
  const seconds = (long ? LONG_FACTOR : 1) * (config.COACH_MODEL_SECONDS ?? DEFAULT_SECONDS);
  const abortSignal = AbortSignal.timeout(Math.round(1000 * seconds));
  for (;;) {
    const tried = { ...habits };
    try {
      const result = await generateText({
        model: modelOf(config, name, tried),
        instructions,
        messages: turns,
        output: Output.object({ schema: reply }),
        maxOutputTokens: (long ? TOKENS.long : TOKENS.usual) * (tried.thinks ? TOKENS.forThinkers : 1),
        maxRetries: 1,
        abortSignal,
      });
      if (result.finishReason === 'length') throw new ModelFailure('out-of-tokens');
      return result.output;
    } catch (error) {
      const problem = problemOf(error);
      const wantsOtherName = problem === 'request-refused' && String(error).includes('max_completion_tokens');
      if (wantsOtherName && !tried.renamesCap) habits.renamesCap = true;
      else if (problem === 'out-of-tokens' && !tried.thinks) habits.thinks = true;
      else {
        // A model that refuses the higher cap must not be sent it for ever.
        if (problem === 'request-refused') habits.thinks = false;
        throw new ModelFailure(problem);
      }
    }
  }
}
