import { after, MINUTE } from '#domain/time/durations.ts';
import type { Clock } from '#platform/clock.ts';

/** Calls for the whole app: in 15 minutes, and in a day. */
const LIMITS = [3000, 100_000];
/** Imports and scheduled syncs leave the rest for members who press Sync. */
const BULK_SHARE = 0.8;
const UNSTATED_WAIT = 15 * MINUTE;

export interface Allowance {
  note(response: Response): void;
  /** When work of this kind may start again, or undefined if it may now. */
  pausedUntil(work: 'bulk' | 'any'): Date | undefined;
}

/** Polar counts for the whole app and says so in each reply, so instances need no counter between them. */
export function trackAllowance(clock: Clock): Allowance {
  const pauses: { bulk?: Date; any?: Date } = {};
  return {
    note({ status, headers }) {
      const numbers = (name: string): number[] => (headers.get(name)?.match(/\d+/g) ?? []).map(Number);
      const [usage, resets] = [numbers('RateLimit-Usage'), numbers('RateLimit-Reset')];
      const longestSpent = (share: number): number =>
        LIMITS.findLastIndex((limit, window) => (usage[window] ?? 0) >= share * limit);
      const endOf = (window: number): Date =>
        after(clock.now(), 1000 * (resets[window] ?? 0) || UNSTATED_WAIT);

      if (status === 429) pauses.any = pauses.bulk = endOf(Math.max(0, longestSpent(1)));
      else if (longestSpent(BULK_SHARE) >= 0) pauses.bulk = endOf(longestSpent(BULK_SHARE));
    },
    pausedUntil(work) {
      const until = pauses[work];
      return until && until > clock.now() ? until : undefined;
    },
  };
}
