import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';

/** The revision that the editor opened on, or 0 for something new. Without it, a save is not checked. */
export const seenRevision = z.int().min(0).optional();

export function requireRevision(stored: { revision: number } | undefined, seen: number | undefined): void {
  if (seen === undefined || seen === (stored?.revision ?? 0)) return;
  throw new ApiError(
    'conflict',
    `This was ${stored ? 'changed' : 'deleted'} elsewhere since you opened it. Save again to keep your version in its place.`,
    undefined,
    { revision: stored?.revision ?? 0 },
  );
}
