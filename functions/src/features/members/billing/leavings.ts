import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { REASON_IDS } from '#domain/members/billing/reasons.ts';
import { isEnding, type Subscription } from '#domain/members/billing/subscription.ts';
import { paragraphs } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';

/** Neither part is ever required. */
export const whySchema = z.object({
  reason: z.enum(REASON_IDS, 'Choose one of the reasons, or none').nullable().default(null),
  comment: paragraphs('Your comment').default(''),
});
export type Why = z.output<typeof whySchema>;

const leavingSchema = z.object({
  /** Null once they have deleted their account, which leaves only the reason. */
  memberId: z.string().nullable(),
  name: z.string(),
  planName: z.string(),
  /** Null for a cancellation. */
  pausedUntil: z.date().nullable(),
  reason: z.enum(REASON_IDS).nullable(),
  comment: z.string(),
  at: z.date(),
});

/** One for each pause, and one for a subscription's cancellation. */
export const leavings = defineCollection('leavings', leavingSchema);

export const personalLeavings = personal(leavings, {
  find: (db, { id }) => leavings.in(db).where('memberId', '==', id),
  erase: (_, transaction, found) =>
    void transaction.set(found.ref, { ...found.data(), memberId: null, name: '', comment: '' }),
});

type Kind = 'paused' | 'cancelled';

function idOf({ id, pause }: Subscription, kind: Kind): string {
  return hashId(id, kind === 'paused' ? (pause?.from.getTime() ?? 0) : kind);
}

export function noteLeaving(
  { db, clock, catalogue }: Dependencies,
  transaction: Transaction,
  { id: memberId, name }: Member,
  subscription: Subscription,
  kind: Kind,
  why: Why = { reason: null, comment: '' },
): void {
  transaction.set(leavings.in(db).doc(idOf(subscription, kind)), {
    ...why,
    memberId,
    name,
    planName: findPlan(catalogue.pricing, subscription.plan).name,
    pausedUntil: kind === 'paused' ? (subscription.pause?.until ?? null) : null,
    at: clock.now(),
  });
}

/**
 * Lists a pause or a cancellation wherever it was made, and drops one that is taken back before it has begun. `said` is
 * an answer given in Stripe's portal, if it is new.
 */
export function followLeavings(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  { previous, subscription, said }: { previous: Subscription | null; subscription: Subscription; said?: Why },
): void {
  const { db, clock } = dependencies;
  if (isEnding(subscription) && (!isEnding(previous) || said))
    noteLeaving(dependencies, transaction, member, subscription, 'cancelled', said);
  if (isEnding(previous) && !isEnding(subscription))
    transaction.delete(leavings.in(db).doc(idOf(subscription, 'cancelled')));
  if (subscription.pause && !previous?.pause)
    noteLeaving(dependencies, transaction, member, subscription, 'paused');
  if (previous?.pause && !subscription.pause && previous.pause.from > clock.now() && !isEnding(subscription))
    transaction.delete(leavings.in(db).doc(idOf(previous, 'paused')));
}

export const listLeavings = defineRoute({
  endpoint: 'GET /api/admin/leavings',
  summary: 'Pauses and cancellations with their reasons, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(leavingSchema.extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(leavings.in(db), 'at', query),
});
