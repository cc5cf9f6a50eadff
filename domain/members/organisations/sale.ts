import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { decimalsOf } from '#domain/money/money.ts';
import { writtenMoney } from '#domain/money/schema.ts';
import { requireMoney } from '#domain/money/written-money.ts';
import { formatCount } from '#domain/text/counts.ts';
import { line } from '#domain/text/fields.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { momentAt } from '#domain/time/wall-clock.ts';
import { COACHING_ONLY, currentPlans, requirePlan, type Pricing } from '../billing/plans.ts';
import type { Terms } from './order.ts';

const DAYS_TO_PAY = { card: 7, invoice: 30 };

function count(label: string, least: number, most: number): z.ZodInt {
  const error = (): string => `${label} must be a whole number from ${least} to ${formatCount(most)}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

/** A sale as staff enter it. */
export const saleSchema = z.object({
  plan: z.string('Choose a plan'),
  seats: count('Seats', 0, 5000).describe('None, for more sessions in a pool.'),
  sessions: count('Sessions', 0, 50_000),
  sharing: z.enum(['each', 'pool']),
  startsOn: z.iso.date('Give the first day'),
  months: count('Months', 1, 36),
  price: writtenMoney.describe('For the whole order.'),
  payBy: z.enum(['card', 'invoice']),
  poNumber: line('PO number', 140).default(''),
  dueOn: z.iso
    .date('Give the due date')
    .optional()
    .describe('Left out, it is in 7 days by card, or 30 by invoice.'),
  renews: z.uuid().optional().describe('The order whose people it takes over.'),
});
export type Sale = z.output<typeof saleSchema>;

/** A plan's monthly sessions are used before a seat's and are not in attendance, so this is the best plan with none. */
export function usualPlan(pricing: Pricing): string {
  return (
    currentPlans(pricing).findLast(({ coachingSessions }) => coachingSessions === 0)?.id ?? COACHING_ONLY
  );
}

function refuse(field: keyof Sale, message: string): never {
  throw new ApiError('invalid', message, { [field]: message });
}

/** Days are the business's own. A term ends as its last day does, and so does the time to pay. */
export function termsOf(sale: Sale, pricing: Pricing, timeZone: string, now: Date): Terms {
  const { seats, sessions, sharing, startsOn, months, payBy, poNumber } = sale;
  const { currency } = pricing;
  const today = localDate(now, timeZone);
  const { dueOn = addDays(today, DAYS_TO_PAY[payBy]) } = sale;
  const plan = sale.plan === COACHING_ONLY ? sale.plan : requirePlan(pricing.plans, sale.plan).id;
  if (seats === 0 && (sharing === 'each' || sessions === 0))
    refuse('seats', 'Give a number of seats, unless you are selling only sessions to share');
  if (sharing === 'each' && sessions > 200) refuse('sessions', 'A seat can have at most 200 sessions');
  if (startsOn > addDays(today, 4 * 366)) refuse('startsOn', 'The first day must be within four years');
  const endsOn = Temporal.PlainDate.from(startsOn).add({ months }).toString();
  if (endsOn <= today) refuse('startsOn', 'A term from that day would already be over');
  if (dueOn < today || dueOn > addDays(today, 366))
    refuse('dueOn', 'The due date must be from today to a year ahead');

  const least = 10 ** decimalsOf(currency);
  const amount = requireMoney({ name: 'price', label: 'The price' }, sale.price, { currency, least });
  const [startsAt, endsAt] = [momentAt(startsOn, '00:00', timeZone), momentAt(endsOn, '00:00', timeZone)];
  const dueAt = momentAt(dueOn, '23:59', timeZone);
  return { plan, seats, sessions, sharing, startsAt, endsAt, amount, currency, payBy, poNumber, dueAt };
}
