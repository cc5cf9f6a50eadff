import type { DocumentReference, Firestore, Query } from 'firebase-admin/firestore';
import { agreementSchema, type Agreement } from '#domain/coaching/agreements/agreement.ts';
import { yetToSign } from '#domain/coaching/agreements/parties.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** One exists from the moment that its client signs. */
export const agreements = defineCollection('agreements', agreementSchema, [], (agreement) => ({
  awaitsCoach: yetToSign(agreement).includes('coach'),
  sponsorId: agreement.signatures.find(({ party }) => party === 'sponsor')?.signerId ?? null,
}));

export function agreementAt(
  db: Firestore,
  { memberId, askedBy }: Pick<Agreement, 'memberId' | 'askedBy'>,
): DocumentReference<Agreement> {
  return agreements.in(db).doc(hashId('agreement', memberId, askedBy));
}

export function agreementsOf(db: Firestore, memberId: string): Query<Agreement> {
  return agreements.in(db).where('memberId', '==', memberId);
}
