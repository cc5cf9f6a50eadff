import { ApiError } from '#domain/errors.ts';
import type { StripeConnection } from './connection.ts';

/** Checks an event's signature, and gives the customer that it is about. Nothing else in an event is trusted. */
export function customerOfEvent(
  connection: StripeConnection,
  { body, signature, secret }: { body: string; signature: string; secret: string },
): Promise<string | undefined> {
  return connection.use(async ({ webhooks }) => {
    const event = await webhooks.constructEventAsync(body, signature, secret).catch(() => {
      throw new ApiError('forbidden', 'The Stripe-Signature header does not match this body.');
    });
    const { customer } = event.data.object as { customer?: unknown };
    return typeof customer === 'string' ? customer : undefined;
  });
}
