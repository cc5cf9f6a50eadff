import { ApiError } from '../errors.ts';

/** Two versions of a text as one, with nothing lost: where neither holds the other, theirs comes first. */
export function joinVersions(theirs: string, mine: string): string {
  return mine.includes(theirs) ? mine : theirs.includes(mine) ? theirs : `${theirs}\n\n${mine}`;
}

/**
 * Refuses a save that would overwrite text which its sender has not seen. `replaces` is the text that they started
 * from; without it, the save always goes ahead. So does a repeat of one that has already arrived.
 */
export function requireSeen(stored: string, { text, replaces }: { text?: string; replaces?: string }): void {
  if (text === undefined || replaces === undefined || stored === replaces || stored === text) return;
  throw new ApiError('conflict', 'This text has been changed in another tab or on another device.');
}
