import { after, HOUR } from '#domain/time/durations.ts';
import type { Result } from '../sending/send-copies.ts';
import type { Broadcast } from './collections.ts';

/** Just short of a job's eleventh try. */
const GIVE_UP_AFTER = 16 * HOUR;

export interface Try extends Result {
  id: string;
}

export interface Round {
  /** In order, up to the first that met an outage or was not tried. */
  tries: Try[];
  /** Whether these were people who had been refused before. */
  isRetry: boolean;
  /** Whether there is nobody after these who has yet to be tried. */
  isLast: boolean;
}

/** The broadcast after a round of tries. `isStuck` means that nothing got through, so the next round should wait. */
export function afterRound(
  before: Broadcast,
  { tries, isRetry, isLast }: Round,
  now: Date,
): { broadcast: Broadcast; isStuck: boolean } {
  const idsOf = (...outcomes: Try['outcome'][]): string[] =>
    tries.filter(({ outcome }) => outcomes.includes(outcome)).map(({ id }) => id);
  const tried = idsOf('sent', 'refused', 'withdrawn', 'mailbox', 'sender');
  const failures = tries.filter(({ problem }) => problem);
  const isStalled = failures.length > 0 && failures.length === tries.length;
  const stalledSince = isStalled ? (before.stalledSince ?? now) : null;
  const isHopeless = stalledSince !== null && after(stalledSince, GIVE_UP_AFTER) <= now;
  // Mailboxes that alone take nothing for so long are given up. Trouble that may be ours is left to the owner.
  const isTheirTrouble = isRetry && before.sent > 0 && failures.every(({ outcome }) => outcome === 'mailbox');
  const givesUp = isHopeless && isTheirTrouble;

  const others = [...new Set(before.waiting).difference(new Set(tried))];
  const waiting = givesUp ? others : [...others, ...idsOf('mailbox', 'sender')];
  const isDone = isLast && waiting.length === 0 && tried.length === tries.length;
  const broadcast: Broadcast = {
    ...before,
    status: isDone
      ? 'sent'
      : isHopeless && !givesUp && before.status === 'sending'
        ? 'paused'
        : before.status,
    sent: before.sent + idsOf('sent').length,
    refused: before.refused + (givesUp ? tried : idsOf('refused')).length,
    cursor: isRetry ? before.cursor : (tried.at(-1) ?? before.cursor),
    problem: isDone ? null : (failures.at(-1)?.problem ?? null),
    waiting,
    stalledSince,
  };
  return { broadcast, isStuck: isStalled && !isHopeless };
}
