import { randomBytes } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import { paymentsOf, rereadMember, setRole } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { enquiries } from '../leads/forms/enquiries.ts';
import { inboxMark, partners } from './collections.ts';
import { lookAgainAt, noteOwn } from './follow-payment.ts';
import { approvedLetter } from './letters.ts';

/** Makes a member a partner. One who has been a partner keeps their link and their money. It reads, and then writes. */
export async function admit(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  percent: number,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const reference = partners.in(db).doc(memberId);
  const member = await rereadMember(dependencies, transaction, memberId);
  const before = (await transaction.get(reference)).data();
  const ownPayments = (await transaction.get(paymentsOf(db, memberId))).docs.map(({ id }) => id);
  const partner = {
    tag: randomBytes(5).toString('hex'),
    signUps: 0,
    balances: [],
    marks: [inboxMark(member.email)],
    ...before,
    name: member.name,
    email: member.email,
    percent,
    months: catalogue.pricing.commissionMonths,
    since: before && !before.endedAt ? before.since : clock.now(),
    endedAt: null,
  };
  transaction.set(reference, partner);
  setRole(dependencies, transaction, member, 'partner', true);
  // To learn which cards are their own.
  lookAgainAt(dependencies, transaction, ownPayments);
  queueLetter(dependencies, transaction, approvedLetter(dependencies, memberId, partner));
}

/** Hands over an approval that was waiting for this address to be proved, and follows a partner to a new one. */
export async function followAddress(dependencies: Dependencies, { id }: Member): Promise<void> {
  const { db } = dependencies;
  const partnerAt = await db.runTransaction(async (transaction) => {
    const { name, email, emailVerified } = await rereadMember(dependencies, transaction, id);
    if (!emailVerified) return undefined;
    const partner = (await transaction.get(partners.in(db).doc(id))).data();
    const { docs } = await transaction.get(
      enquiries.in(db).where('email', '==', email).where('decision.outcome', '==', 'waiting'),
    );
    const percent = docs[0]?.data().decision?.percent;
    if (percent) await admit(dependencies, transaction, id, percent);
    else if (partner) transaction.set(partners.in(db).doc(id), { ...partner, name, email });
    for (const { ref } of docs) transaction.update(ref, { 'decision.outcome': 'approved' });
    return partner && email;
  });
  if (partnerAt) await noteOwn(dependencies, id, inboxMark(partnerAt));
}
