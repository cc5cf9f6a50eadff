import type Stripe from 'stripe';
import type { Pause } from '#domain/members/billing/subscription.ts';
import type { StripeConnection } from './connection.ts';
import { HOLD_MARK, moment, PAUSE_MARK } from './names.ts';

// A pause is a hold with dates. They are kept on the subscription, so that one call starts both and a copy sees both.

export function readPause({ metadata }: Stripe.Subscription): Pause | null {
  const [from, until, plan, priceId] = metadata[PAUSE_MARK]?.split(' ') ?? [];
  if (!plan || !priceId || !metadata[HOLD_MARK]) return null;
  return { from: moment(Number(from)), until: moment(Number(until)), plan, priceId };
}

/** With null, the next copy from Stripe lifts the hold. */
export async function setPause(connection: StripeConnection, id: string, pause: Pause | null): Promise<void> {
  const seconds = (time: Date): number => Math.floor(time.getTime() / 1000);
  await connection.use(({ subscriptions }) =>
    subscriptions.update(
      id,
      pause
        ? {
            pause_collection: { behavior: 'void' },
            metadata: {
              [HOLD_MARK]: 'yes',
              [PAUSE_MARK]: [seconds(pause.from), seconds(pause.until), pause.plan, pause.priceId].join(' '),
            },
          }
        : { metadata: { [PAUSE_MARK]: '' } },
    ),
  );
}
