import * as z from 'zod';
import { membershipStatus } from '#domain/members/billing/membership.ts';
import type { Consent } from '#domain/sales/leads/consent.ts';
import { stageOf } from '#domain/sales/leads/score.ts';
import { quietDays, quieterAt } from '#domain/sales/newsletter/quiet.ts';
import { traitsOf } from '#domain/sales/newsletter/rules.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { hashId } from '#platform/hash.ts';

/** What segments ask about that is kept elsewhere, copied to the lead so that one query can ask it all. */
export const standingSchema = z.object({
  membership: z.object({ status: membershipStatus, plan: z.string() }).nullable().default(null),
  isSuspended: z.boolean().default(false),
  bought: z.array(z.string()).default([]),
  /** When they last used the member app, bought something or clicked in an email. */
  activeAt: z.date().nullable().default(null),
  /** When the clock alone will change their membership. */
  changesAt: z.date().nullable().default(null),
  reviewedAt: z.date(),
});

export type Standing = z.output<typeof standingSchema>;

interface Sorted {
  consent: Consent;
  tags: string[];
  score: number;
  origin: { source: string };
  memberId: string | null;
  standing: Standing | null;
  lastSeenAt: Date;
}

export function lastActiveAt({ lastSeenAt, standing }: Sorted): Date {
  return standing?.activeAt && standing.activeAt > lastSeenAt ? standing.activeAt : lastSeenAt;
}

/** As of their last review. */
export function quietFor(lead: Sorted): number {
  return quietDays(lastActiveAt(lead), lead.standing?.reviewedAt ?? lead.lastSeenAt);
}

/** A tag can hold anything, and a field's name cannot. */
export function traitKey(trait: string): string {
  return `t${hashId(trait).slice(0, 15)}`;
}

/**
 * The fields that only queries use. Each trait is a field of its own, because Firestore joins any number of equalities
 * with no index of ours, but looks in only one array. Somebody who may not be mailed has none.
 */
export function sortingOf(lead: Sorted): { traits: Record<string, true>; reviewAt: Date | null } {
  const { consent, tags, score, origin, memberId, standing, lastSeenAt } = lead;
  if (consent !== 'subscribed' || standing?.isSuspended) return { traits: {}, reviewAt: null };
  const traits = traitsOf({
    tags,
    stage: stageOf(score),
    source: origin.source,
    bought: standing?.bought ?? [],
    quietDays: quietFor(lead),
    isMember: memberId !== null || Boolean(standing?.membership),
    membership: standing?.membership ?? null,
  });
  const reviewedAt = standing?.reviewedAt ?? lastSeenAt;
  const turns = [
    quieterAt(lastActiveAt(lead), reviewedAt),
    standing?.changesAt,
    // Nothing announces that a member has come back.
    memberId && quietFor(lead) > 0 && after(reviewedAt, DAY),
  ].flatMap((moment) => (moment ? +moment : []));
  return {
    traits: Object.fromEntries(traits.map((trait) => [traitKey(trait), true])),
    reviewAt: turns.length > 0 ? new Date(Math.min(...turns)) : null,
  };
}
