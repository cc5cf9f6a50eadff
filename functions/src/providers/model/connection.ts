import type { Config } from '#platform/config.ts';
import type { Model } from './model.ts';

/** Null without a model. The AI SDK is loaded by the first question. */
export function connectModel(config: Config): Model | null {
  const name = config.COACH_MODEL_NAME;
  if (!name) return null;
  const habits = { renamesCap: false, thinks: false };
  return {
    name,
    ask: async (request) => (await import('./generate.ts')).generate(config, name, habits, request),
  };
}
