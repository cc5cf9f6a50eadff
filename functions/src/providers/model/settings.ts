import type { Config } from '#platform/config.ts';

/** In the SDK's own list for Vertex AI, and reported to be served in the `eu` multi-region. */
export const VERTEX_DEFAULTS = { name: 'gemini-3.8-flash', location: 'eu' };
const DEFAULT_SECONDS = 20;

export interface ModelSettings {
  provider: Exclude<Config['COACH_MODEL_PROVIDER'], 'none' | undefined>;
  name: string;
  url: string | undefined;
  key: string | undefined;
  seconds: number;
  /** These two are for Vertex AI. */
  location: string;
  projectId: string | undefined;
}

/** Null without a model. Only a deployed project has a `projectId`, and it uses Vertex AI unless told otherwise. */
export function modelSettings(config: Config, projectId: string | undefined): ModelSettings | null {
  const { COACH_MODEL_URL: url, COACH_MODEL_KEY: key } = config;
  const provider = config.COACH_MODEL_PROVIDER ?? (projectId ? 'vertex' : 'none');
  if (provider === 'none') return null;
  // Google's library would go looking for an account, on this machine and at the cloud's metadata address.
  if (provider === 'vertex' && !projectId && !key)
    throw new Error(
      'A setting is missing: outside a deployed project, Vertex AI needs COACH_MODEL_URL and an access token in COACH_MODEL_KEY.',
    );
  return {
    provider,
    name: config.COACH_MODEL_NAME ?? VERTEX_DEFAULTS.name,
    url,
    key,
    seconds: config.COACH_MODEL_SECONDS ?? DEFAULT_SECONDS,
    location: config.COACH_MODEL_LOCATION ?? VERTEX_DEFAULTS.location,
    projectId,
  };
}
