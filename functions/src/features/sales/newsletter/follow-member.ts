import type { Member } from '#domain/members/account/member.ts';
import { currentStatus } from '#domain/members/billing/membership.ts';
import type { Trigger } from '#domain/sales/newsletter/sequence.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { purchases } from '#functions/features/members/public.ts';
import type { BooksChange } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { leadRecords } from '../leads/collections.ts';
import { leadIdOf } from '../leads/record-activity.ts';
import { creditEmails } from './results/credit-emails.ts';
import { readDealings, reviewLead } from './segments/review-lead.ts';
import { cueSequences } from './sequences/start.ts';

/** A refund announces a purchase again, and an old one must not start a sequence then. */
const PURCHASE_IS_NEWS = 2 * DAY;

function cue(dependencies: Dependencies, email: string, trigger: Trigger): Promise<void> {
  return dependencies.db.runTransaction(async (transaction) =>
    cueSequences(dependencies, transaction, email, trigger),
  );
}

async function readMember({ db }: Dependencies, id: string | null): Promise<Member | undefined> {
  const member = id && (await members.in(db).doc(id).get()).data();
  return member ? { ...member, id } : undefined;
}

/** Brings a member's segments, sequences and the results of their emails up to date. */
export async function noteMember(dependencies: Dependencies, member: Member): Promise<void> {
  const { db, clock } = dependencies;
  const { email, emailVerified, membership } = member;
  if (!emailVerified && !member.addedByStaff) return;
  if (!(await leadRecords.in(db).doc(leadIdOf(email)).get()).exists) return;
  await reviewLead(dependencies, email);
  if (!emailVerified) return;
  await creditEmails(dependencies, member);
  if (membership.source === 'trial' && currentStatus(membership, clock.now()) === 'trialing')
    await cue(dependencies, email, { kind: 'trial', value: '' });
}

export async function notePurchase(dependencies: Dependencies, id: string): Promise<void> {
  const { db, clock } = dependencies;
  const purchase = (await purchases.in(db).doc(id).get()).data();
  if (!purchase?.paidAt) return;
  const { email } = (await readMember(dependencies, purchase.memberId)) ?? purchase.buyer;
  await reviewLead(dependencies, email);
  const { offerId } = purchase.terms;
  const isNews = (await readDealings(db, email)).bought.some(
    (one) => one.offerId === offerId && after(one.at, PURCHASE_IS_NEWS) > clock.now(),
  );
  if (isNews) await cue(dependencies, email, { kind: 'purchase', value: offerId });
}

export async function notePayments(
  dependencies: Dependencies,
  { memberId, paymentIds }: BooksChange,
): Promise<void> {
  const member = paymentIds.length > 0 ? await readMember(dependencies, memberId) : undefined;
  if (member) await creditEmails(dependencies, member);
}
