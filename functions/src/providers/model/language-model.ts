import { wrapLanguageModel, type LanguageModel } from 'ai';
import { meter } from './meter.ts';
import type { Habits, Tokens } from './model.ts';
import type { ModelSettings } from './settings.ts';

type ProviderModel = Parameters<typeof wrapLanguageModel>[0]['model'];

const ANTHROPIC_URL = 'https://api.anthropic.com/v1';

/** The address and key are always given, or the SDK would look for them in the environment. */
async function providerModel(settings: ModelSettings, { renamesCap }: Habits): Promise<ProviderModel> {
  const { provider, name, url, key: apiKey } = settings;
  if (provider === 'vertex') return (await import('./vertex.ts')).vertexModel(settings);
  if (provider === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ baseURL: url ?? ANTHROPIC_URL, apiKey: apiKey ?? '' })(name);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    name: 'coach',
    baseURL: url ?? '',
    apiKey,
    supportsStructuredOutputs: true,
    includeUsage: true,
    transformRequestBody: ({ max_tokens: cap, tools, tool_choice, ...body }: Record<string, unknown>) => ({
      ...body,
      // Not every server heeds `tool_choice`.
      ...(tool_choice !== 'none' && { tools, tool_choice }),
      [renamesCap ? 'max_completion_tokens' : 'max_tokens']: cap,
    }),
  })(name);
}

/** The SDK's model, which adds what each request costs to `spent`. Only the chosen provider's code is loaded. */
export async function languageModel(
  settings: ModelSettings,
  habits: Habits,
  spent: Tokens,
): Promise<LanguageModel> {
  return wrapLanguageModel({ model: await providerModel(settings, habits), middleware: meter(spent) });
}
