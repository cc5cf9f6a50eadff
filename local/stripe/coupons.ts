import { Hono } from 'hono';
import * as z from 'zod';
import { monthsAfter } from '#domain/time/months.ts';
import {
  find,
  Refusal,
  type Coupon,
  type Ledger,
  type Price,
  type State,
  type Subscription,
} from './state.ts';
import { parameters } from './wire.ts';

export function couponFor({ coupons }: State, id: string, { currency }: Price): Coupon {
  const coupon = find(coupons, id);
  if (coupon.currency !== currency)
    throw new Refusal(400, 'The coupon is in another currency than the price.');
  return coupon;
}

/** Its months run from when it is applied, trial or no trial. One for `once` goes with the first invoice. */
export function discountFrom(
  { amount_off, duration_in_months }: Coupon,
  at: number,
): Subscription['discount'] {
  const end = duration_in_months
    ? monthsAfter(new Date(at * 1000), duration_in_months).getTime() / 1000
    : at + 1;
  return { amount_off, end };
}

export function couponApi({ state }: Ledger): Hono {
  return new Hono().post('/coupons', async ({ req, json }) => {
    const { duration, ...coupon } = await parameters(req, {
      id: z.string(),
      name: z.string().max(40),
      amount_off: z.coerce.number().int().positive(),
      currency: z.string(),
      duration: z.enum(['once', 'repeating']),
      duration_in_months: z.coerce.number().int().positive().optional(),
    });
    if ((duration === 'repeating') !== Boolean(coupon.duration_in_months))
      throw new Refusal(400, 'duration_in_months goes with a duration of repeating.');
    if (state.coupons.some(({ id }) => id === coupon.id))
      throw new Refusal(400, 'Coupon already exists.', 'resource_already_exists');
    state.coupons.push(coupon);
    return json(coupon);
  });
}
