import { randomBytes } from 'node:crypto';
import type { Rate } from '#domain/members/billing/rate.ts';

// The stand-in's records, with Stripe's own names for the fields that Stripe has. Times are in seconds.

export const CARDS = {
  good: 'Visa ending 4242, which always pays',
  declined: 'Visa ending 0002, which is declined',
  lapsing: 'Visa ending 0341, which is accepted now and fails at renewal',
  guarded: 'Visa ending 3155, which renews, and asks for 3-D Secure when the price changes',
};
export type Card = keyof typeof CARDS;

export interface Price {
  id: string;
  product: string;
  unit_amount: number;
  currency: string;
  recurring: { interval: Rate['interval']; interval_count?: number };
  lookup_key?: string | null;
}

export interface Coupon {
  id: string;
  name: string;
  amount_off: number;
  currency: string;
  duration_in_months?: number;
}

export interface Session {
  id: string;
  customer: string;
  status: 'open' | 'complete' | 'expired';
  url: string;
  success_url: string;
  cancel_url: string;
  expires_at: number;
  price: Price;
  coupon?: Coupon;
  /** For the subscription. */
  metadata?: Record<string, string>;
  trial_end: number | null;
  automatic_tax: { enabled: boolean };
}

/** A Checkout for something bought, which makes its own customer once it is paid. */
export interface SaleSession {
  id: string;
  object: 'checkout.session';
  status: Session['status'];
  url: string;
  success_url: string;
  cancel_url: string;
  expires_at: number;
  customer_email: string;
  customer: string | null;
  subscription: string | null;
  /** In `payment` mode it has no `recurring`. */
  price: Omit<Price, 'recurring'> & Partial<Pick<Price, 'recurring'>>;
  message?: string;
}

export interface Subscription {
  id: string;
  customer: string;
  status: string;
  created: number;
  trial_end: number | null;
  cancel_at: number | null;
  canceled_at?: number | null;
  price: Price;
  quantity?: number;
  /** A coupon. With no `end` it lasts for ever. */
  discount?: { percent_off?: number; amount_off?: number; end: number | null };
  cancellation_details?: { feedback: string | null; comment: string | null };
  pause_collection?: { behavior: 'void' } | null;
  pending_update?: { price: Price; invoice: string; expires_at: number } | null;
  metadata?: Record<string, string>;
  current_period_start: number;
  current_period_end: number;
}

export interface Dispute {
  id: string;
  status: 'needs_response' | 'won' | 'lost';
  due_by: number;
}

/** What only an invoice that was made by hand has. */
interface Invoicing {
  number?: string;
  due_date?: number;
  description?: string;
  custom_fields?: { name: string; value: string }[];
  customer_name?: string;
  customer_tax_ids?: { type: string; value: string }[];
  automatic_tax?: { enabled: boolean };
  /** Stripe shows this only as the time that it was paid. */
  paid_outside_at?: number;
}

/** What an invoice is made out to. */
interface Addressee {
  name?: string;
  address?: Record<string, string>;
  tax_ids?: { id: string; type: string; value: string }[];
}

export interface Invoice extends Invoicing {
  id: string;
  customer: string;
  subscription?: string;
  created: number;
  total: number;
  currency: string;
  /** What a coupon took off. */
  discount?: number;
  price?: string;
  /** It is for the rest of a period, after a change of price. */
  proration?: boolean;
  status: 'draft' | 'open' | 'paid' | 'void' | 'uncollectible';
  auto_advance?: boolean;
  payment?: {
    payment_intent: string;
    paid_at: number;
    amount_refunded: number;
    fingerprint?: string;
    dispute?: Dispute;
  };
}

export interface State {
  coupons: Coupon[];
  products: { id: string; name: string }[];
  prices: Price[];
  portals: { id: string; name: string; prices: string[]; metadata?: Record<string, string> }[];
  customers: ({ id: string; email: string; card: Card; fingerprint?: string; deleted?: true } & Addressee)[];
  sessions: Session[];
  sales: SaleSession[];
  visits: { id: string; customer: string; return_url: string; configuration?: string }[];
  subscriptions: Subscription[];
  invoices: Invoice[];
  /** Replies by idempotency key. */
  replies: Record<string, object>;
  /** Not yet delivered. */
  events: { id: string; type: string; data: { object: object } }[];
}

export function emptyState(): State {
  return {
    coupons: [],
    products: [],
    prices: [],
    portals: [],
    customers: [],
    sessions: [],
    sales: [],
    visits: [],
    subscriptions: [],
    invoices: [],
    replies: {},
    events: [],
  };
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

/** A refusal, in Stripe's terms. */
export class Refusal extends Error {
  readonly status: 400 | 402 | 404;
  readonly code: string | undefined;

  constructor(status: Refusal['status'], message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function find<Item extends { id: string; deleted?: true }>(
  items: Item[],
  id: string | undefined,
): Item {
  const item = items.find((candidate) => candidate.id === id && !candidate.deleted);
  if (!item) throw new Refusal(404, `No such object: '${id}'`, 'resource_missing');
  return item;
}

export interface Ledger {
  state: State;
  now: () => number;
}

export function emit({ state }: Ledger, type: string, object: object): void {
  state.events.push({ id: newId('evt'), type, data: { object: structuredClone(object) } });
}
