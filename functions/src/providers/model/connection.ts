import type { Config } from '#platform/config.ts';
import type { Link, Model } from './model.ts';
import { modelSettings } from './settings.ts';

/** Null without a model. The AI SDK is loaded by the first question. */
export function connectModel(config: Config, projectId: string | undefined): Model | null {
  const settings = modelSettings(config, projectId);
  if (!settings) return null;
  const link: Link = { settings, habits: { renamesCap: false, thinks: false } };
  return {
    provider: settings.provider,
    name: settings.name,
    ask: async (request, spent) => (await import('./generate.ts')).generate(link, request, spent),
    talk: async (request, spent) => (await import('./converse.ts')).converse(link, request, spent),
  };
}
