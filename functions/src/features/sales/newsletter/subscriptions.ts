import { randomBytes, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { FOLLOW_UP, triggerSchema } from '#domain/sales/newsletter/sequence.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { leadRecords } from '../leads/collections.ts';
import { leadIdOf } from '../leads/record-activity.ts';

const subscriptionSchema = z.object({
  /** The links in their emails are made from this. */
  secret: z.string(),
  /** Until when the confirmation link works. Unsubscribing clears it, so an old link cannot sign them up again. */
  confirmBy: z.date().nullable(),
  /** The keys of the emails of sequences that they have had. */
  sent: z.array(z.string()),
  /** By sequence: when they began it, and when its next email is due. One that has ended stays, so it is not begun again. */
  runs: z.record(
    z.string(),
    z.object({ startedAt: z.date().nullable(), nextAt: z.date().nullable(), reached: z.int().optional() }),
  ),
  /** What would have started a sequence, had they confirmed by then. */
  cues: z.array(triggerSchema.extend({ at: z.date() })).default([]),
  /** The tokens in links that were mailed to their earlier addresses, which still unsubscribe them. */
  formerTokens: z.array(z.string()).default([]),
});

export type Subscription = z.output<typeof subscriptionSchema>;

/** Keyed as the lead is. The consent itself is on the lead. */
export const subscriptions = defineCollection(
  'subscriptions',
  subscriptionSchema,
  [
    ({ nextAt, ...rest }) => ({
      ...rest,
      runs: nextAt ? { [FOLLOW_UP]: { startedAt: null, nextAt: nextAt as Date } } : {},
    }),
  ],
  (subscription) => ({ nextAt: firstDue(subscription)?.nextAt ?? null }),
);

export function firstDue({ runs }: Subscription): { sequenceId: string; nextAt: Date } | undefined {
  return Object.entries(runs)
    .flatMap(([sequenceId, { nextAt }]) => (nextAt ? { sequenceId, nextAt } : []))
    .sort((a, b) => +a.nextAt - +b.nextAt)[0];
}

/** For somebody who may be sent no more. */
export function stopped(subscription: Subscription): Subscription {
  const runs = Object.entries(subscription.runs).map(([id, run]) => [id, { ...run, nextAt: null }] as const);
  return { ...subscription, confirmBy: null, runs: Object.fromEntries(runs), cues: [] };
}

export function newSubscription(): Subscription {
  const secret = randomBytes(24).toString('base64url');
  return { secret, confirmBy: null, sent: [], runs: {}, cues: [], formerTokens: [] };
}

type Purpose = 'confirm' | 'unsubscribe';

export function tokenFor(leadId: string, { secret }: Subscription, purpose: Purpose): string {
  return `${leadId}.${hashId(secret, purpose)}`;
}

const BROKEN_LINK = 'This link is not complete. Open it again from the email, or copy the whole of it.';

/** A third part names the message that the link was in. */
export const tokenQuery = z.object({
  token: z.string(BROKEN_LINK).regex(/^[0-9a-f]{32}(\.[0-9a-f]{32}){1,2}$/, BROKEN_LINK),
});

export async function requireToken(
  { db }: Dependencies,
  given: string,
  purpose: Purpose,
): Promise<Subscription & { leadId: string }> {
  const [leadId = '', proof] = given.split('.');
  const token = `${leadId}.${proof}`;
  const subscription = (await subscriptions.in(db).doc(leadId).get()).data();
  if (
    subscription &&
    timingSafeEqual(Buffer.from(token), Buffer.from(tokenFor(leadId, subscription, purpose)))
  )
    return { ...subscription, leadId };
  const [moved] = (await subscriptions.in(db).where('formerTokens', 'array-contains', token).limit(1).get())
    .docs;
  if (moved && purpose === 'unsubscribe') return { ...moved.data(), leadId: moved.id };
  throw new ApiError(
    'not_found',
    spell`We do not recognise this link. Please use the one in our latest email.`,
  );
}

export const personalSubscription = personal(subscriptions, {
  atAddress: {
    find: (db, email) => subscriptions.in(db).doc(leadIdOf(email)),
    async move({ db }, transaction, snapshot, { to }) {
      const [old, target] = [snapshot.data(), subscriptions.in(db).doc(leadIdOf(to))];
      const there = (await transaction.get(target)).data() ?? newSubscription();
      // Leads move first, so one that is still here is a later holder's, whose links must work too.
      if (!(await transaction.get(leadRecords.in(db).doc(snapshot.id))).exists)
        transaction.delete(snapshot.ref);
      transaction.set(target, {
        ...there,
        sent: [...new Set([...there.sent, ...old.sent])],
        runs: { ...old.runs, ...there.runs },
        formerTokens: [
          ...new Set([...there.formerTokens, ...old.formerTokens, tokenFor(snapshot.id, old, 'unsubscribe')]),
        ],
      });
    },
  },
  show: ({ sent, runs, cues }) => ({ sent, runs, cues }),
});
