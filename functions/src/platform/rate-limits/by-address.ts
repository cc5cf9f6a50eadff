import { ApiError } from '#domain/errors.ts';
import { plural } from '#domain/text/words.ts';
import { MINUTE } from '#domain/time/durations.ts';
import type { Clock } from '../clock.ts';

export interface RateLimit {
  requests: number;
  minutes: number;
}

/** Room for an office of 50 behind one address to send a form twice each, and then some. */
export const FORM_LIMIT: RateLimit = { requests: 150, minutes: 10 };

/** Bounds the memory that a flood of forged addresses can take. */
const MAX_ADDRESSES = 50_000;

/**
 * Counts one route's requests in this instance's memory: a shared counter would fail under contention.
 * The true ceiling is therefore the limit times the function's `maxInstances`.
 */
export function limitByAddress({ requests, minutes }: RateLimit, clock: Clock): (address: string) => void {
  const counts = new Map<string, number>();
  let window = 0;
  return (address) => {
    const currentWindow = Math.floor(clock.now().getTime() / (minutes * MINUTE));
    if (currentWindow !== window || counts.size > MAX_ADDRESSES) counts.clear();
    window = currentWindow;

    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    if (count > requests) {
      const period = plural(minutes, 'minute');
      throw new ApiError(
        'rate_limited',
        `Your network has sent over ${requests} of these in ${period}. Please try again shortly.`,
      );
    }
  };
}
