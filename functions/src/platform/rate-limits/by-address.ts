import { ApiError } from '#domain/errors.ts';
import { plural } from '#domain/text/counts.ts';
import { MINUTE } from '#domain/time/durations.ts';
import type { Clock } from '../clock.ts';

export interface RateLimit {
  requests: number;
  minutes: number;
}

/** Room for an office of 50 behind one address to send a form twice each, and then some. */
export const FORM_LIMIT: RateLimit = { requests: 150, minutes: 10 };

/** Bounds the memory that a flood can take. */
const MAX_CALLERS = 50_000;

/**
 * Counts one route's requests in this instance's memory: a shared counter would fail under contention.
 * The true ceiling is therefore the limit times the function's `maxInstances`.
 */
export function limitByCaller(
  { requests, minutes }: RateLimit,
  clock: Clock,
  who: 'You have' | 'Your network has',
): (caller: string) => void {
  const counts = new Map<string, number>();
  let window = 0;
  return (caller) => {
    const currentWindow = Math.floor(clock.now().getTime() / (minutes * MINUTE));
    if (currentWindow !== window || counts.size > MAX_CALLERS) counts.clear();
    window = currentWindow;

    const count = (counts.get(caller) ?? 0) + 1;
    counts.set(caller, count);
    if (count > requests) {
      const period = plural(minutes, 'minute');
      throw new ApiError(
        'rate_limited',
        `${who} sent over ${requests} of these in ${period}. Please try again shortly.`,
      );
    }
  };
}

/** How many visitors' allowances one of Hosting's own servers may carry. */
const VISITORS_FOR_EACH_PEER = 10;

export interface Network {
  /** Whom Hosting says that it speaks for. A caller of the function's own URL can write anything here. */
  claimed: string | undefined;
  /** Who really connected: one of Hosting's servers, or that caller. */
  peer: string | undefined;
}

/** For visitors. A forged name gains a fresh allowance only until its sender's own, wider one is spent. */
export function limitByNetwork(limit: RateLimit, clock: Clock): (network: Network) => void {
  const wider = { ...limit, requests: limit.requests * VISITORS_FOR_EACH_PEER };
  const countPeer = limitByCaller(wider, clock, 'Your network has');
  const countVisitor = limitByCaller(limit, clock, 'Your network has');
  return ({ claimed, peer = 'unknown' }) => {
    // The visitor first, so that one who is over their limit spends nothing of what others share.
    countVisitor(claimed?.slice(0, 64) ?? peer);
    countPeer(peer);
  };
}
