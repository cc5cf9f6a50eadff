import { after, DAY } from '#domain/time/durations.ts';

/** The lengths of silence that a segment or a sequence can name. */
export const QUIET_DAYS = [14, 30, 60, 90, 180] as const;

/** The longest of those that had passed by `at`, or 0. */
export function quietDays(lastActiveAt: Date, at: Date): number {
  return QUIET_DAYS.findLast((days) => after(lastActiveAt, days * DAY) <= at) ?? 0;
}

/** When the next of them will have passed, if there is one. */
export function quieterAt(lastActiveAt: Date, at: Date): Date | undefined {
  return QUIET_DAYS.map((days) => after(lastActiveAt, days * DAY)).find((moment) => moment > at);
}
