import { FieldPath, type Firestore, type Query } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { planOfSegment, segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { leadRecords } from '../../leads/collections.ts';

/** Leads or members, as bare addresses. It uses equalities alone, so no segment needs an index of its own. */
export function audienceOf(db: Firestore, segment: string): Query {
  return peopleIn(db, segment).select('email');
}

/** Those of these people who are still in the segment. */
export function audienceAmong(db: Firestore, segment: string, ids: string[]): Query {
  return audienceOf(db, segment).where(FieldPath.documentId(), 'in', ids);
}

export async function countAudience({ db, catalogue }: Dependencies, segment: string): Promise<number> {
  const known = Object.keys(segmentsFor(catalogue.pricing.plans));
  if (!known.includes(segment)) {
    const message = `The segment must be one of ${known.join(', ')}`;
    throw new ApiError('invalid', message, { segment: message });
  }
  return (await peopleIn(db, segment).count().get()).data().count;
}

function peopleIn(db: Firestore, segment: string): Query {
  const subscribers = leadRecords.in(db).where('consent', '==', 'subscribed');
  const willing = members
    .in(db)
    .where('notifications.marketing', '==', true)
    .where('emailVerified', '==', true)
    .where('suspended', '==', false);
  switch (segment) {
    case 'everyone':
      return subscribers;
    case 'leads':
      return subscribers.where('memberId', '==', null);
    case 'hot-leads':
      return subscribers.where('memberId', '==', null).where('stage', 'in', ['hot', 'qualified']);
    case 'members':
      return willing;
    case 'trialing':
    case 'active':
      return willing.where('tally.status', '==', segment);
    case 'lapsed':
      return willing.where('tally.status', 'in', ['canceled', 'none']);
    default:
      return willing
        .where('tally.status', '==', 'active')
        .where('membership.plan', '==', planOfSegment(segment));
  }
}
