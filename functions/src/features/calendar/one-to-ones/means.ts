import type { Transaction } from 'firebase-admin/firestore';
import { choosePayer, lotsFor, planHasRoom, type Means } from '#domain/calendar/one-to-ones/payer.ts';
import { sessionTypesOf, type SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import { accessOf } from '#domain/members/access/access.ts';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { plural } from '#domain/text/counts.ts';
import { localDate } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDate, formatDay } from '#domain/time/format.ts';
import { approvalOf, readLots, requireApproval, type StoredLot } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireBenefit } from '#platform/http/guards.ts';
import { bookings } from '../booking/collections.ts';

export type StoredMeans = Means<StoredLot>;

/** `except` is a session that is being moved. */
export async function readMeans(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  except?: string,
): Promise<StoredMeans> {
  const { db, clock, catalogue } = dependencies;
  const theirs = bookings.in(db).where('memberId', '==', member.id);
  // Nothing before this month counts against anything, except the one brand session.
  const [recent, brand, lots] = await Promise.all([
    transaction.get(
      theirs.where('kind', '==', 'coaching').where('start', '>', after(clock.now(), -32 * DAY)),
    ),
    transaction.get(theirs.where('kind', '==', 'brand')),
    readLots(dependencies, transaction, member),
  ]);
  return {
    allowance: accessOf(member, catalogue.pricing, clock.now()).sessionsAMonth,
    isApproved: approvalOf(member) === 'approved',
    sessions: [...recent.docs, ...brand.docs].filter(({ id }) => id !== except).map((one) => one.data()),
    lots,
    typeIds: sessionTypesOf(catalogue).map(({ id }) => id),
    timeZone: member.timeZone,
  };
}

/** For a screen, which locks nothing. */
export function meansOf(dependencies: Dependencies, member: Member, except?: string): Promise<StoredMeans> {
  return dependencies.db.runTransaction(
    (transaction) => readMeans(dependencies, transaction, member, except),
    {
      readOnly: true,
    },
  );
}

export interface Asking {
  member: Member;
  type: SessionType;
  start: Date;
  isByStaff: boolean;
}

function whyUnpaid(dependencies: Dependencies, asking: Asking, means: StoredMeans): string {
  const { member, type, start, isByStaff } = asking;
  const [you, your] = isByStaff ? ['they', 'Their'] : ['you', 'Your'];
  if (type.id === 'brand')
    return `${your} plan includes one brand strategy session, and ${you} have booked it.`;
  const lasts = Math.max(0, ...lotsFor(type, means).map(({ expiresAt }) => expiresAt?.getTime() ?? 0));
  if (lasts > 0)
    return `${your} credits run out on ${formatDay(new Date(lasts), member.timeZone)}. Please choose a time before then.`;
  if (!type.credit) return `${type.title} is paid for by itself, and ${you} have no credit for it.`;
  if (isByStaff && means.allowance === 0) return 'They have no credit left, and no plan with sessions.';

  requireBenefit(dependencies, member, 'practice');
  const { name } = findPlan(dependencies.catalogue.pricing, member.membership.plan);
  const month = formatDate(localDate(start, member.timeZone), 'month');
  return means.allowance === 0
    ? `${name} does not include one-to-one sessions, and you have no credit left.`
    : `${name} includes ${plural(means.allowance, 'session')} a month, and ${you} have none left in ${month}. Please choose another month.`;
}

/** The lot that pays, or nothing if the plan does. */
export function requirePayer(
  dependencies: Dependencies,
  asking: Asking,
  means: StoredMeans,
): StoredLot | undefined {
  const { member, type, start } = asking;
  const payer = choosePayer(type, start, means, dependencies.clock.now());
  if (payer) return payer === 'plan' ? undefined : payer;
  if (planHasRoom(type, start, means)) requireApproval(member);
  throw new ApiError('plan_required', whyUnpaid(dependencies, asking, means));
}
