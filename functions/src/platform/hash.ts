import { createHash } from 'node:crypto';

/** A document id that is the same for the same parts, and does not show them. */
export function hashId(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
