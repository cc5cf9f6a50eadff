import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, Output, type LanguageModel } from 'ai';
import type { Config } from '#platform/config.ts';
import type { ModelRequest } from './connection.ts';

const ANTHROPIC_URL = 'https://api.anthropic.com/v1';
const DEFAULT_SECONDS = 20;
const LONG_FACTOR = 5;

/** The address and key are always given, or the SDK would look for them in the environment. */
function modelOf(config: Config, name: string): LanguageModel {
  const { COACH_MODEL_PROVIDER: provider, COACH_MODEL_URL: url, COACH_MODEL_KEY: apiKey } = config;
  if (provider === 'anthropic')
    return createAnthropic({ baseURL: url ?? ANTHROPIC_URL, apiKey: apiKey ?? '' })(name);
  return createOpenAICompatible({
    name: 'coach',
    baseURL: url ?? '',
    apiKey,
    supportsStructuredOutputs: true,
  })(name);
}

export async function generate<Reply>(
  config: Config,
  name: string,
  { instructions, turns, reply, long }: ModelRequest<Reply>,
): Promise<Reply> {
  const factor = long ? LONG_FACTOR : 1;
  const { output } = await generateText({
    model: modelOf(config, name),
    instructions,
    messages: turns,
    output: Output.object({ schema: reply }),
    maxOutputTokens: 1000 * factor,
    maxRetries: 1,
    timeout: Math.round(1000 * factor * (config.COACH_MODEL_SECONDS ?? DEFAULT_SECONDS)),
  });
  return output;
}
