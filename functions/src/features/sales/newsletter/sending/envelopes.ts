import type { Firestore } from 'firebase-admin/firestore';
import { withoutTitles } from '#domain/text/words.ts';
import { members } from '#platform/people.ts';
import { readEach } from '#platform/store/records.ts';
import { newSubscription, subscriptions, tokenFor } from '../subscriptions.ts';

/** A lead who has just been read as subscribed. */
export interface Subscriber {
  id: string;
  email: string;
  firstName: string | undefined;
  memberId: string | null;
}

/** The parts of a marketing email that are its reader's own. */
export interface Envelope {
  to: string;
  about: string;
  firstName: string | undefined;
  /** It unsubscribes them. */
  token: string;
}

/** By lead. There is none for a member who has since been suspended, changed address or left. */
export async function envelopesFor(db: Firestore, people: Subscriber[]): Promise<Map<string, Envelope>> {
  const [stored, accounts] = await Promise.all([
    readEach(
      db,
      people.map(({ id }) => subscriptions.in(db).doc(id)),
    ),
    readEach(
      db,
      people.flatMap(({ memberId }) => (memberId ? members.in(db).doc(memberId) : [])),
    ),
  ]);
  const [envelopes, created] = [new Map<string, Envelope>(), db.batch()];
  const storedById = new Map(stored.map((subscription) => [subscription.id, subscription]));
  const accountsById = new Map(accounts.map((account) => [account.id, account]));
  let isAnyNew = false;
  for (const { id, email, firstName, memberId } of people) {
    const member = memberId ? accountsById.get(memberId) : undefined;
    if (memberId && (member?.email !== email || member.suspended)) continue;
    const known = storedById.get(id);
    // Somebody who was imported has none until they are first written to.
    const subscription = known ?? newSubscription();
    if (!known) created.create(subscriptions.in(db).doc(id), subscription);
    isAnyNew ||= !known;
    envelopes.set(id, {
      to: email,
      about: memberId ?? email,
      firstName: member
        ? withoutTitles(member.name)[0]
        : withoutTitles(firstName ?? '').join(' ') || undefined,
      token: tokenFor(id, subscription, 'unsubscribe'),
    });
  }
  if (isAnyNew) await created.commit();
  return envelopes;
}
