import type { HonoRequest } from 'hono';
import * as z from 'zod';
import { Refusal, type Invoice, type State, type Subscription } from './state.ts';

type Tree = { [key: string]: Tree | string };

/** Reads Stripe's bracketed form encoding. Like Stripe, it refuses a parameter that it does not know. */
export async function parameters<Shape extends z.ZodRawShape>(
  request: HonoRequest,
  shape: Shape,
): Promise<z.output<z.ZodObject<Shape>>> {
  const encoded = request.method === 'POST' ? await request.text() : new URL(request.url).search;
  const tree = Object.create(null) as Tree;
  for (const [name, value] of new URLSearchParams(encoded)) {
    const keys = name.replaceAll(']', '').split('[');
    const branch = keys
      .slice(0, -1)
      .reduce((node, key) => (node[key] ??= Object.create(null) as Tree) as Tree, tree);
    branch[keys.at(-1) ?? ''] = value;
  }
  const result = z.strictObject(shape).safeParse(tree);
  if (!result.success) throw new Refusal(400, z.prettifyError(result.error), 'parameter_invalid');
  return result.data;
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.record(z.string(), item).transform((items) => Object.values(items));
}

export function list(data: object[]): object {
  return { object: 'list', data, has_more: false };
}

/** The period is on the item, not on the subscription. A coupon shows only as an id, and in invoices. */
export function subscriptionOnWire({
  price,
  quantity = 1,
  discount,
  current_period_start,
  current_period_end,
  ...rest
}: Subscription): object {
  const recurring = { interval_count: 1, ...price.recurring };
  const item = {
    id: `si_${rest.id}`,
    price: { ...price, recurring },
    quantity,
    current_period_start,
    current_period_end,
  };
  return {
    canceled_at: null,
    pause_collection: null,
    pending_update: null,
    metadata: {},
    ...rest,
    discounts: discount ? [`di_${rest.id}`] : [],
    cancel_at_period_end: false,
    items: list([item]),
  };
}

/** An invoice names its subscription through `parent`, and shows `payments` only when asked to. */
export function invoiceOnWire(
  { subscription, payment, discount = 0, price, proration = false, ...rest }: Invoice,
  expand: string[] = [],
): object {
  const paid = payment && {
    amount_paid: rest.total,
    currency: rest.currency,
    payment: { type: 'payment_intent', payment_intent: payment.payment_intent },
    status_transitions: { paid_at: payment.paid_at },
  };
  const line = {
    amount: rest.total + discount,
    discount_amounts: discount ? [{ amount: discount }] : [],
    taxes: [],
    pricing: { price_details: { price } },
    parent: { subscription_item_details: { proration } },
  };
  return {
    auto_advance: rest.status === 'open',
    ...rest,
    lines: list([line]),
    parent: subscription ? { type: 'subscription_details', subscription_details: { subscription } } : null,
    ...(expand.includes('data.payments') && { payments: list(paid ? [paid] : []) }),
  };
}

export function chargeOnWire({ id, total, currency, payment }: Invoice): object[] {
  if (!payment) return [];
  const { payment_intent, amount_refunded, fingerprint, dispute } = payment;
  const charge = { id: `ch_${id}`, paid: true, payment_intent, amount_refunded, disputed: Boolean(dispute) };
  const taken = { status: 'succeeded', amount: total, currency, created: payment.paid_at };
  return [{ ...charge, ...taken, payment_method_details: { card: { fingerprint } } }];
}

/** Stripe answers a repeated idempotency key with its first reply, and does nothing more. */
export function once({ replies }: State, request: HonoRequest, act: () => object): object {
  const key = request.header('Idempotency-Key');
  return key ? (replies[key] ??= structuredClone(act())) : act();
}

/** Newest first. */
export function heldBy<Item extends { customer: string }>(items: Item[], id: string): Item[] {
  return items.filter(({ customer }) => customer === id).reverse();
}
