import { ifMissing, type StripeConnection } from './connection.ts';

/** Stripe's fingerprint of the card that made a payment, which is the same under any customer. */
export function cardThatPaid(connection: StripeConnection, paymentId: string): Promise<string | undefined> {
  return connection.use(async ({ charges }) => {
    const found = await charges.list({ payment_intent: paymentId }).catch(ifMissing);
    return found?.data.find(({ paid }) => paid)?.payment_method_details?.card?.fingerprint ?? undefined;
  });
}
