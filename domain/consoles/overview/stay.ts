import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { isSubscribed } from '#domain/members/account/tally.ts';
import type { Payment } from '#domain/members/billing/payments.ts';
import type { Rate } from '#domain/members/billing/rate.ts';
import { localDate } from '#domain/time/calendar.ts';
import { zoned } from '#domain/time/wall-clock.ts';

const spellSchema = z.object({
  subscriptionId: z.string(),
  /** The day of its first payment. */
  from: z.string(),
  /** Null while it runs. */
  until: z.string().nullable(),
});

/** A member's time with the business, as it was last counted. Dates are in the business's time zone. */
export const staySchema = z.object({
  /** For a customer who was paying before they had an account, the day of their first payment. */
  joinedOn: z.string(),
  /** Staff did not add them. */
  signedUp: z.boolean(),
  hadTrial: z.boolean(),
  /** One for each subscription that they have paid for, oldest first. */
  spells: z.array(spellSchema),
});
export type Stay = z.output<typeof staySchema>;

type Paid = Pick<Payment, 'subscriptionId' | 'paidAt'>;
type Renewal = Pick<Rate, 'interval' | 'intervalCount'>;

const MONTHLY: Renewal = { interval: 'month', intervalCount: 1 };

/**
 * A spell ends on the day that it is seen to have stopped. One that was already over when first seen, as in a
 * customer's history, ends when its last payment ran out.
 */
export function stayOf(
  before: Stay | undefined,
  { createdAt, addedByStaff, tally }: Pick<Member, 'createdAt' | 'addedByStaff' | 'tally'>,
  payments: Paid[],
  { now, timeZone }: { now: Date; timeZone: string },
): Stay {
  const today = localDate(now, timeZone);
  const inOrder = payments
    .flatMap(({ subscriptionId, paidAt }) => (subscriptionId ? { subscriptionId, paidAt } : []))
    .sort((a, b) => a.paidAt.getTime() - b.paidAt.getTime());

  function endOf(subscriptionId: string, lastPaidAt: Date): string | null {
    const current = tally.subscription?.id === subscriptionId ? tally.subscription : undefined;
    if (current && isSubscribed(tally)) return null;
    const seen = before?.spells.find((spell) => spell.subscriptionId === subscriptionId);
    if (seen) return seen.until ?? today;
    const { interval, intervalCount } = current ?? MONTHLY;
    const paidUpTo = zoned(lastPaidAt, timeZone)
      .add({ [`${interval}s`]: intervalCount })
      .toPlainDate()
      .toString();
    return paidUpTo < today ? paidUpTo : today;
  }

  const spells = [...Map.groupBy(inOrder, ({ subscriptionId }) => subscriptionId)].map(
    ([subscriptionId, paid]) => ({
      subscriptionId,
      from: localDate(paid[0]?.paidAt ?? now, timeZone),
      until: endOf(subscriptionId, paid.at(-1)?.paidAt ?? now),
    }),
  );
  const enrolledOn = localDate(createdAt, timeZone);
  const firstPaidOn = spells[0]?.from ?? enrolledOn;
  return {
    joinedOn: firstPaidOn < enrolledOn ? firstPaidOn : enrolledOn,
    signedUp: !addedByStaff,
    hadTrial: tally.trial !== 'none',
    spells,
  };
}

/** Somebody who deletes their account has left, and is still one of those who joined. */
export function stayOnLeaving(stay: Stay, today: string): Stay {
  return { ...stay, spells: stay.spells.map((spell) => ({ ...spell, until: spell.until ?? today })) };
}
