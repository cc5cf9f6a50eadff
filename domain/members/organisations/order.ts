import * as z from 'zod';
import { amountsKept } from '../billing/payment-sums.ts';
import type { Payment } from '../billing/payments.ts';
import { isOwed, type Standing } from './labels.ts';

/** What was agreed with a company in one sale. */
export const termsSchema = z.object({
  plan: z.string(),
  seats: z.int(),
  /** For each seat, or in all if `sharing` is `pool`. */
  sessions: z.int(),
  sharing: z.enum(['each', 'pool']),
  startsAt: z.date(),
  endsAt: z.date(),
  amount: z.int(),
  currency: z.string(),
  payBy: z.enum(['card', 'invoice']),
  poNumber: z.string(),
  dueAt: z.date(),
});
export type Terms = z.output<typeof termsSchema>;

type Term = Pick<Terms, 'payBy' | 'startsAt' | 'endsAt'> & { standing: Standing };

/** An invoice, as Stripe has it. */
export interface Bill {
  status: 'open' | 'paid' | 'void';
  /** What the owner marked as paid, which Stripe never handled. */
  paidOutside: number;
  payments: Payment[];
}

export function standingOf({ status, paidOutside, payments }: Bill, dueAt: Date, now: Date): Standing {
  if (status === 'void') return 'void';
  if (status === 'open') return now > dueAt ? 'overdue' : 'unpaid';
  if (paidOutside > 0) return 'paid-outside';
  // An open dispute is undecided, and people should not lose their sessions over it.
  const decided = payments.map((one) => (one.dispute?.status === 'lost' ? one : { ...one, dispute: null }));
  const [first] = decided;
  if (!first || amountsKept(decided, first.currency)[0].amount > 0) return 'paid';
  return decided.some(({ dispute }) => dispute) ? 'charged-back' : 'refunded';
}

export type Stage = 'waiting' | 'upcoming' | 'live' | 'ended' | 'closed';

/** A sale by invoice is on credit, so its seats open before it is paid. One by card waits. */
export function stageOf({ standing, payBy, startsAt, endsAt }: Term, now: Date): Stage {
  if (standing === 'void' || standing === 'refunded' || standing === 'charged-back') return 'closed';
  if (endsAt <= now) return 'ended';
  if (standing === 'issuing' || (payBy === 'card' && isOwed({ standing }))) return 'waiting';
  return now < startsAt ? 'upcoming' : 'live';
}

/** People can be on it. */
export function isOpen(order: Term, now: Date): boolean {
  return ['upcoming', 'live'].includes(stageOf(order, now));
}

export function isOver(order: Term, now: Date): boolean {
  return ['ended', 'closed'].includes(stageOf(order, now));
}

/** Those that take invitations. A renewal does not while the order before it is open, whose people it is for. */
export function takingPeople<Order extends Term & { lineId: string; seats: number }>(
  orders: Order[],
  now: Date,
): Order[] {
  const open = orders.filter((order) => order.seats > 0 && isOpen(order, now));
  return open.filter(
    (one) => !open.some((other) => other.lineId === one.lineId && other.startsAt < one.startsAt),
  );
}

/** When access ends. It runs on through a renewal that has room for everybody, so that nobody waits for a job. */
export function accessEndsAt(
  order: Term & { seats: number },
  line: (Term & { seats: number })[],
  now: Date,
): Date {
  const renewal = line.find(
    (next) => isOpen(next, now) && +next.startsAt === +order.endsAt && next.seats >= order.seats,
  );
  return (renewal ?? order).endsAt;
}

/** An order ends at midnight, but people are told of its last day. */
export function lastMoment(end: Date): Date {
  return new Date(end.getTime() - 1000);
}
