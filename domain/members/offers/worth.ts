import { zoned } from '#domain/time/wall-clock.ts';
import { itemOf, type Grant } from '../access/grant.ts';
import { COACHING_ONLY } from '../billing/plans.ts';
import { chargesOf, type PayBy, type Terms } from './terms.ts';

/** Where the money for a purchase stands. */
export interface Standing {
  paid: number;
  /** Refunded, or taken back by a bank. */
  returned: number;
  /** Instalments have ended short, or one is owed beyond the days of grace. */
  isStopped: boolean;
}

export interface Worth {
  sessions: number;
  expiresAt: Date | null;
  grants: Omit<Grant, 'origin'>[];
}

/** For sessions whose terms name no end. */
const USUAL_MONTHS = 12;

/** To the end of the buyer's day, so that "until 10 June" includes it. */
function monthsAfter(moment: Date, months: number, timeZone: string): Date {
  return new Date(
    zoned(moment, timeZone).add({ months }).add({ days: 1 }).startOfDay().epochMilliseconds - 1000,
  );
}

/**
 * What a purchase gives. All of it opens with the first payment. Money that goes back, or that will not now come,
 * takes its share of the sessions and the months, rounded in the buyer's favour. A course or a ticket cannot be
 * shared out, so it stays after a part refund, and goes with a whole one or with unpaid instalments.
 */
export function worthOf(
  terms: Terms,
  payBy: PayBy,
  { paid, returned, isStopped }: Standing,
  { paidAt, timeZone }: { paidAt: Date; timeZone: string },
): Worth {
  const { name, gives } = terms;
  const { count, amount } = chargesOf(terms, payBy);
  // What a code made free has no money to share out, so it counts as one whole that only stopping takes away.
  const total = count * amount || 1;
  const unpaid = isStopped ? Math.max(0, total - paid) : 0;
  const lost = amount > 0 && returned >= paid ? total : Math.min(total, returned + unpaid);
  const kept = (whole: number): number => whole - Math.floor((whole * lost) / total);
  const end = (months: number): Date => monthsAfter(paidAt, months, timeZone);

  const [sessions, planMonths] = [kept(gives.sessions), kept(gives.planMonths)];
  const expiresAt = gives.sessions > 0 ? end(gives.validMonths ?? USUAL_MONTHS) : null;
  const items = [gives.course && itemOf('course', gives.course), gives.event && itemOf('event', gives.event)];
  const opens = lost < total && unpaid === 0 ? items.flatMap((item) => item ?? []) : [];
  const grant = (plan: string | null, endsAt: Date | null, opens: string[] = []): Worth['grants'] => [
    { source: 'purchase', name, plan, opens, endsAt },
  ];
  return {
    sessions,
    expiresAt,
    grants: [
      ...(sessions > 0 ? grant(COACHING_ONLY, expiresAt) : []),
      ...(gives.plan && planMonths > 0 ? grant(gives.plan, end(planMonths)) : []),
      ...(opens.length > 0
        ? grant(null, gives.validMonths && !gives.event ? end(gives.validMonths) : null, opens)
        : []),
    ],
  };
}
