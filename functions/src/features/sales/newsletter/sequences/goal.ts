import type { Firestore } from 'firebase-admin/firestore';
import { isSubscribed } from '#domain/members/account/tally.ts';
import { hasTag } from '#domain/sales/leads/tags.ts';
import type { Goal } from '#domain/sales/newsletter/sequence.ts';
import { leadEvents, type Lead } from '../../leads/collections.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { lastActiveAt } from '../../leads/standing.ts';
import { readDealings } from '../segments/review-lead.ts';

/** Asked of things as they are, before each email. An unverified account counts: stopping tells nobody anything. */
export async function hasReached(
  db: Firestore,
  lead: Lead,
  { kind, value }: Goal,
  since: Date,
): Promise<boolean> {
  if (kind === 'none') return false;
  if (kind === 'tag') return hasTag(lead.tags, value);
  if (kind === 'booking') {
    const bookings = leadEvents.in(db, leadIdOf(lead.email)).where('kind', '==', 'booking');
    return !(await bookings.where('at', '>=', since).orderBy('at', 'desc').limit(1).get()).empty;
  }
  const { account, bought } = await readDealings(db, lead.email);
  switch (kind) {
    case 'signed-up':
      return account !== undefined;
    case 'paying':
      // Somebody who subscribed during their trial has yet to be charged.
      return (
        account !== undefined &&
        (isSubscribed(account.tally) ||
          (account.ownPlan.source === 'subscription' && account.ownPlan.status === 'trialing'))
      );
    case 'purchase':
      return bought.some(({ offerId, at }) => (value === '*' ? at > since : offerId === value));
    case 'active':
      return lastActiveAt(lead) > since || (account !== undefined && account.lastActiveAt > since);
  }
}
