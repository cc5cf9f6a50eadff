import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readContentFile } from '#tooling/content/read-content.ts';
import { fromRoot } from '#tooling/root.ts';

/** Settings come from a file alone, never from the shell, so that no real key is picked up by accident. */
export function readDotEnv(file = '.env'): Record<string, string | undefined> {
  return existsSync(fromRoot(file)) ? parseEnv(readContentFile(file)) : {};
}

/** The live site's settings are kept apart, so that the local stack never picks up a live key. */
export const PRODUCTION_SETTINGS = '.env.production';
