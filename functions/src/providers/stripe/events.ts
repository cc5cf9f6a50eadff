import { ApiError } from '#domain/errors.ts';
import type { StripeConnection } from './connection.ts';

/** Checks an event's signature, and gives whom and what it is about. Nothing else in an event is trusted. */
export function subjectOfEvent(
  connection: StripeConnection,
  { body, signature, secret }: { body: string; signature: string; secret: string },
): Promise<{ customerId?: string; paymentId?: string; checkoutId?: string }> {
  return connection.use(async ({ webhooks }) => {
    const event = await webhooks.constructEventAsync(body, signature, secret).catch(() => {
      throw new ApiError('forbidden', 'The Stripe-Signature header does not match this body.');
    });
    // A dispute names only its payment.
    const { id, customer, payment_intent } = event.data.object as {
      id?: string;
      customer?: unknown;
      payment_intent?: unknown;
    };
    return {
      ...(event.type.startsWith('checkout.session.') && { checkoutId: id }),
      ...(typeof customer === 'string' && { customerId: customer }),
      ...(typeof payment_intent === 'string' && { paymentId: payment_intent }),
    };
  });
}
