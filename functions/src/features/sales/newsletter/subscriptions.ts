import { randomBytes, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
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
  /** The ids of the follow-up emails that they have had. */
  sent: z.array(z.string()),
  nextAt: z.date().nullable(),
  /** The tokens in links that were mailed to their earlier addresses, which still unsubscribe them. */
  formerTokens: z.array(z.string()).default([]),
});

type Subscription = z.output<typeof subscriptionSchema>;

/** Keyed as the lead is. The consent itself is on the lead. */
export const subscriptions = defineCollection('subscriptions', subscriptionSchema);

export function newSubscription(): Subscription {
  const secret = randomBytes(24).toString('base64url');
  return { secret, confirmBy: null, sent: [], nextAt: null, formerTokens: [] };
}

type Purpose = 'confirm' | 'unsubscribe';

export function tokenFor(leadId: string, { secret }: Subscription, purpose: Purpose): string {
  return `${leadId}.${hashId(secret, purpose)}`;
}

const BROKEN_LINK = 'This link is not complete. Open it again from the email, or copy the whole of it.';

export const tokenQuery = z.object({
  token: z.string(BROKEN_LINK).regex(/^[0-9a-f]{32}\.[0-9a-f]{32}$/, BROKEN_LINK),
});

export async function requireToken(
  { db }: Dependencies,
  token: string,
  purpose: Purpose,
): Promise<Subscription & { leadId: string }> {
  const leadId = token.slice(0, token.indexOf('.'));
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
        formerTokens: [
          ...new Set([...there.formerTokens, ...old.formerTokens, tokenFor(snapshot.id, old, 'unsubscribe')]),
        ],
      });
    },
  },
  show: ({ sent, nextAt }) => ({ sent, nextAt }),
});
