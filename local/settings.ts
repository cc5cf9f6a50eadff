import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { fromRoot } from '#tooling/root.ts';

/** Settings come from `.env` alone, never from the shell, so that no real key is picked up by accident. */
export function readDotEnv(): Record<string, string | undefined> {
  return existsSync(fromRoot('.env')) ? parseEnv(readFileSync(fromRoot('.env'), 'utf8')) : {};
}
