import * as z from 'zod';

/** Every session starts and ends on a multiple of this many minutes. */
export const GRID_MINUTES = 5;

export const LONGEST_BUFFER = 120;

function minutesUpTo(least: number, most: number): z.ZodInt {
  return z
    .int()
    .min(least)
    .max(most, `can be at most ${most}`)
    .multipleOf(GRID_MINUTES, `must be a multiple of ${GRID_MINUTES}`);
}

export const sessionLength = minutesUpTo(GRID_MINUTES, 240);
export const bufferLength = minutesUpTo(0, LONGEST_BUFFER);
