import type { DocumentReference, DocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { rounds, type Rater, type Round } from './collections.ts';

export interface Invitation {
  reference: DocumentReference<Rater>;
  rater: Rater;
  member: Omit<Member, 'id'>;
  round: Round;
  closesAt: Date;
}

/** Nothing, once the round has closed or the rater is off it, or while its member is suspended or erased. */
export async function readInvitation(
  { db }: Dependencies,
  transaction: Transaction,
  snapshot: DocumentSnapshot<Rater> | undefined,
): Promise<Invitation | undefined> {
  const rater = snapshot?.data();
  if (!snapshot || !rater || rater.isRemoved) return undefined;
  const member = (await transaction.get(members.in(db).doc(rater.memberId))).data();
  const round = (await transaction.get(rounds.in(db, rater.memberId).doc(rater.roundId))).data();
  if (!member || member.suspended || !round?.closesAt || round.report) return undefined;
  return { reference: snapshot.ref, rater, member, round, closesAt: round.closesAt };
}
