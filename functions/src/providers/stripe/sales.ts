import { Temporal } from 'temporal-polyfill';
import { hashId } from '#platform/hash.ts';
import type { StripeConnection } from './connection.ts';
import { idOf, moment } from './names.ts';
import { findCustomer } from './read-customer.ts';
import { readCharges, type FoundPayment } from './read-payments.ts';
import { readSubscription, type FoundSubscription } from './read-subscription.ts';

// Each purchase has a Stripe customer of its own, which Checkout makes once it is paid. So a buyer needs no account
// first, all that the customer pays is for this purchase, and the members' portal cannot cancel its instalments.

interface SaleOrder {
  id: string;
  name: string;
  email: string;
  currency: string;
  amount: number;
  /** How many monthly payments of `amount` there are, and that in words. */
  instalments: { count: number; text: string } | null;
  collectVat: boolean;
  successUrl: string;
  cancelUrl: string;
  expiresAt: Date;
}

/** Asked again for the same purchase, it gives the same Checkout. */
export function openSale(
  connection: StripeConnection,
  order: SaleOrder,
): Promise<{ id: string; url: string }> {
  const { name, currency, amount, instalments } = order;
  const price = { currency, unit_amount: amount, product_data: { name }, tax_behavior: 'inclusive' as const };
  return connection.use(async ({ checkout }) => {
    const { id, url } = await checkout.sessions.create(
      {
        customer_email: order.email,
        client_reference_id: order.id,
        managed_payments: { enabled: false },
        success_url: order.successUrl,
        cancel_url: order.cancelUrl,
        expires_at: Math.ceil(order.expiresAt.getTime() / 1000),
        ...(instalments
          ? {
              mode: 'subscription',
              line_items: [{ quantity: 1, price_data: { ...price, recurring: { interval: 'month' } } }],
              custom_text: { submit: { message: instalments.text } },
            }
          : {
              mode: 'payment',
              line_items: [{ quantity: 1, price_data: price }],
              customer_creation: 'always',
              invoice_creation: { enabled: true },
            }),
        ...(order.collectVat && { automatic_tax: { enabled: true }, tax_id_collection: { enabled: true } }),
      },
      { idempotencyKey: hashId('sale', order.id) },
    );
    if (!url) throw new Error(`Stripe gave checkout ${id} no address.`);
    return { id, url };
  });
}

export interface FoundSale {
  status: 'open' | 'complete' | 'expired';
  customerId: string | null;
  payments: FoundPayment[];
  /** The oldest first, without those that were withdrawn. */
  invoices: { at: Date; amount: number; isPaid: boolean; url: string | null }[];
  /** For instalments. */
  subscription: FoundSubscription | undefined;
}

export async function readSale(connection: StripeConnection, checkoutId: string): Promise<FoundSale> {
  const session = await connection.use(({ checkout }) => checkout.sessions.retrieve(checkoutId));
  const status = (['complete', 'expired'] as const).find((one) => one === session.status) ?? 'open';
  const customerId = status === 'complete' && session.customer ? idOf(session.customer) : null;
  const nothing: FoundSale = { status, customerId, payments: [], invoices: [], subscription: undefined };
  if (!customerId || (await findCustomer(connection, customerId)) !== 'present') return nothing;
  return connection.use(async (stripe) => {
    // In this order, so that a payment is never older than the invoice that calls it paid.
    const running = session.subscription && (await stripe.subscriptions.retrieve(idOf(session.subscription)));
    const { data: all } = await stripe.invoices.list({ customer: customerId, limit: 100 });
    const invoices = all.filter((invoice) => invoice.status !== 'void').reverse();
    return {
      ...nothing,
      subscription: running ? await readSubscription(stripe, running, all) : undefined,
      payments: await readCharges(connection, customerId),
      invoices: invoices.map((invoice) => ({
        at: moment(invoice.created),
        amount: invoice.total,
        isPaid: invoice.status === 'paid',
        url: invoice.hosted_invoice_url ?? null,
      })),
    };
  });
}

/** The end of the period in which the last of these further monthly payments falls. */
export function endOfInstalments({ startedAt, periodEndsAt }: FoundSubscription, further: number): Date {
  const [start, end] = [startedAt, periodEndsAt].map((at) =>
    Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO('UTC'),
  ) as [Temporal.ZonedDateTime, Temporal.ZonedDateTime];
  // Stripe goes back to the 31st after a short month, so the day comes from the start unless a hold moved it.
  const day = end.day === Math.min(start.day, end.daysInMonth) ? start.day : end.day;
  return new Date(end.add({ months: further }).with({ day }).epochMilliseconds);
}

/** Has Stripe itself end the subscription, so that no fault of ours can take a payment too many. */
export async function endSubscriptionAt(connection: StripeConnection, id: string, at: Date): Promise<void> {
  await connection.use(({ subscriptions }) =>
    subscriptions.update(id, { cancel_at: at.getTime() / 1000, proration_behavior: 'none' }),
  );
}
