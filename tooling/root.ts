import { join } from 'node:path';

/** Every command runs from the project's root. This file's own location is no guide once Astro has bundled it. */
export const ROOT = process.cwd();

export function fromRoot(...parts: string[]): string {
  return join(ROOT, ...parts);
}
