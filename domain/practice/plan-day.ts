import { ACTIVITY_TYPES } from './activity-types.ts';
import type { Activity, PracticeLibrary } from './library.ts';

const ACTIVITIES_A_DAY = 3;

/**
 * The activities for a member's nth day, counted from 0. The types take turns and each is read in order,
 * so a day never holds two of one type and nothing returns until its whole file has been used.
 */
export function planDay(library: PracticeLibrary, dayNumber: number): Activity[] {
  return Array.from({ length: ACTIVITIES_A_DAY }, (_, slot) => {
    const turn = Math.max(0, dayNumber) * ACTIVITIES_A_DAY + slot;
    const type = wrapAround(ACTIVITY_TYPES, turn);
    const entry = wrapAround(library[type].activities, Math.floor(turn / ACTIVITY_TYPES.length));
    return { ...entry, type, completed: false, response: '' };
  });
}

function wrapAround<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}
