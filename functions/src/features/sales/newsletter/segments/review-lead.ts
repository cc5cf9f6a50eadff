import type { Firestore } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import { currentStatus } from '#domain/members/billing/membership.ts';
import { QUIET_DAYS } from '#domain/sales/newsletter/quiet.ts';
import { purchases } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { leadRecords } from '../../leads/collections.ts';
import { leadTransaction } from '../../leads/lead-transaction.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { quietFor, type Standing } from '../../leads/standing.ts';
import { cueSequences } from '../sequences/start.ts';

export interface Dealings {
  /** The account at their address, whether or not it has proved it. */
  account: Member | undefined;
  /** What they have paid for and not had refunded. */
  bought: { offerId: string; at: Date }[];
}

export async function readDealings(db: Firestore, email: string): Promise<Dealings> {
  const accounts = (await members.in(db).where('email', '==', email).get()).docs;
  const found = accounts.find((one) => one.data().emailVerified) ?? accounts[0];
  const theirs = found ? purchases.in(db).where('memberId', '==', found.id) : undefined;
  const unclaimed = purchases.in(db).where('buyer.email', '==', email).where('isUnclaimed', '==', true);
  const lists = await Promise.all([theirs?.get(), unclaimed.get()]);
  const bought = lists
    .flatMap((list) => list?.docs.map((purchase) => purchase.data()) ?? [])
    .flatMap(({ terms: { offerId }, paidAt: at, paid, returned }) =>
      at && (returned === 0 || returned < paid) ? { offerId, at } : [],
    );
  return { account: found && { ...found.data(), id: found.id }, bought };
}

function standingOf({ account, bought }: Dealings, others: (Date | null | undefined)[], now: Date): Standing {
  // An address that staff gave is not a stranger's claim, and a client should not be courted as a lead.
  const member = account?.emailVerified || account?.addedByStaff ? account : undefined;
  const moments = [...others, member?.lastActiveAt, ...bought.map(({ at }) => at)].flatMap((at) =>
    at ? +at : [],
  );
  const changesAt = member?.tally.reviewAt;
  return {
    membership: member
      ? { status: currentStatus(member.membership, now), plan: member.membership.plan }
      : null,
    isSuspended: member?.suspended ?? false,
    bought: [...new Set(bought.map(({ offerId }) => offerId))],
    activeAt: moments.length > 0 ? new Date(Math.max(...moments)) : null,
    changesAt: changesAt && changesAt > now ? changesAt : null,
    reviewedAt: now,
  };
}

/**
 * Copies to a subscriber's lead how they now stand. `clickedAt` counts as activity. With `notesSilence`, one who has
 * gone quiet since the last review starts any sequence for that.
 */
export async function reviewLead(
  dependencies: Dependencies,
  email: string,
  { clickedAt, notesSilence }: { clickedAt?: Date; notesSilence?: boolean } = {},
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = leadRecords.in(db).doc(leadIdOf(email));
  await leadTransaction(dependencies, email, async (transaction) => {
    const lead = (await transaction.get(reference)).data();
    if (lead?.consent !== 'subscribed') return;
    // Read after the lead is locked, so that of two reviews the later sees the later state.
    const dealings = await readDealings(db, email);
    const reviewed = {
      ...lead,
      standing: standingOf(dealings, [lead.standing?.activeAt, clickedAt], clock.now()),
    };
    transaction.set(reference, reviewed);
    const passed = QUIET_DAYS.filter((days) => quietFor(lead) < days && days <= quietFor(reviewed));
    for (const days of notesSilence ? passed : [])
      cueSequences(dependencies, transaction, email, { kind: 'quiet', value: String(days) });
  });
}
