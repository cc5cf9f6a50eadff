import type { QueryDocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import { mergeDetails } from '#domain/sales/leads/lead-fields.ts';
import { withTags } from '#domain/sales/leads/tags.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { personal, type Move } from '#platform/personal-data/declare.ts';
import type { Collection } from '#platform/store/collection.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { leadEvents, leadNotes, leadRecords, type Lead, type LeadEvent } from './collections.ts';
import { leadIdOf, newScore, verifiedMemberId } from './record-activity.ts';

/** The lead that these events, oldest first, would have made on their own. */
function leadFrom(base: Lead, [first, ...rest]: [LeadEvent, ...LeadEvent[]]): Lead {
  const fresh = { ...base, details: {}, origin: first.origin, magnetId: null, createdAt: first.at };
  return [first, ...rest].reduce<Lead>((lead, event) => {
    const details = mergeDetails(lead.details, event.details);
    const score = newScore(event === first ? undefined : lead, details, { ...event, email: base.email });
    return { ...lead, details, score, latest: event.summary, lastSeenAt: event.at };
  }, fresh);
}

const NOT_ASKED = { consent: 'none', consentRecord: null } as const;

function merged(one: Lead, other: Lead | undefined): Lead {
  if (!other) return one;
  const [first, second] = one.createdAt <= other.createdAt ? [one, other] : [other, one];
  const { latest, lastSeenAt } = one.lastSeenAt > other.lastSeenAt ? one : other;
  const { consent, consentRecord } = other.consent === 'none' ? one : other;
  return {
    ...first,
    details: mergeDetails(first.details, second.details),
    score: Math.max(one.score, other.score),
    consent,
    consentRecord,
    tags: withTags(first.tags, second.tags),
    standing: other.standing ?? one.standing,
    latest,
    lastSeenAt,
  };
}

/** It joins any lead at the new address. What a later holder of the old one has done stays there, as their lead. */
async function moveLead(
  dependencies: Dependencies,
  transaction: Transaction,
  snapshot: QueryDocumentSnapshot<Lead>,
  { memberId, from, to, until }: Move,
): Promise<void> {
  const { db } = dependencies;
  const [lead, target] = [snapshot.data(), leadRecords.in(db).doc(leadIdOf(to))];
  const there = (await transaction.get(target)).data();
  const events = (await transaction.get(leadEvents.in(db, snapshot.id).orderBy('at'))).docs;
  const notes = (await transaction.get(leadNotes.in(db, snapshot.id))).docs;
  const [later, ...laterStill] = events.map((event) => event.data()).filter(({ at }) => at > until);
  const [own, ...ownToo] = events.map((event) => event.data()).filter(({ at }) => at <= until);

  function carry<Entry extends { at: Date }>(
    entries: QueryDocumentSnapshot<Entry>[],
    into: Collection<Entry>,
  ): void {
    for (const entry of entries.filter((one) => !later || one.data().at <= until)) {
      transaction.delete(entry.ref);
      transaction.set(into.in(db, target.id).doc(entry.id), entry.data());
    }
  }
  carry(events, leadEvents);
  carry(notes, leadNotes);
  const theirs = later && own ? leadFrom(lead, [own, ...ownToo]) : lead;
  // A bounce was about the old address.
  const carried = theirs.consent === 'bounced' ? { ...theirs, ...NOT_ASKED } : theirs;
  transaction.set(target, { ...merged(carried, there), email: to, memberId });
  if (later) {
    transaction.set(snapshot.ref, {
      ...leadFrom(lead, [later, ...laterStill]),
      memberId: await verifiedMemberId(dependencies, from),
      // The member's tags and their yes are not the next holder's.
      tags: [],
      standing: null,
      ...(![later, ...laterStill].some(({ kind }) => kind === 'newsletter') && NOT_ASKED),
    });
  } else transaction.delete(snapshot.ref);
  addToTotal(db, transaction, 'leads', Number(Boolean(later)) - Number(Boolean(there)));
}

export const personalLead = personal(leadRecords, {
  atAddress: {
    find: (db, email) => leadRecords.in(db).doc(leadIdOf(email)),
    madeAt: ({ createdAt }) => createdAt,
    move: moveLead,
  },
  erase({ db }, transaction, lead) {
    transaction.delete(lead.ref);
    addToTotal(db, transaction, 'leads', -1);
  },
});
