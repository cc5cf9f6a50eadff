import type Stripe from 'stripe';
import { ApiError } from '#domain/errors.ts';
import type { Config } from '#platform/config.ts';

export interface StripeConnection {
  mode: 'off' | 'test' | 'live';
  /** Runs calls on the SDK, which loads on first use. An outage becomes an error fit to show. */
  use<Result>(work: (stripe: Stripe) => Promise<Result> | Result): Promise<Result>;
}

/** A request makes several calls, and Hosting allows it a minute in all. The SDK's own default is 80 s. */
const TIMEOUT = 10_000;

const OUTAGES = ['StripeConnectionError', 'StripeAPIError', 'StripeRateLimitError'];

/** `standIn` is an address to call in Stripe's place. It is not a setting, so production cannot have one. */
export function connectStripe({ STRIPE_SECRET_KEY: key }: Config, standIn?: string): StripeConnection {
  let client: Stripe | undefined;
  return {
    mode: key ? (key.includes('_live_') ? 'live' : 'test') : 'off',
    async use(work) {
      if (!key) throw new ApiError('unavailable', 'Online payment is not set up yet. Please contact us.');
      const { default: Client } = await import('stripe');
      const address = standIn ? new URL(standIn) : undefined;
      client ??= new Client(key, {
        timeout: TIMEOUT,
        maxNetworkRetries: 1,
        telemetry: false,
        ...(address && { protocol: 'http', host: address.hostname, port: address.port }),
      });
      try {
        return await work(client);
      } catch (error) {
        if (!(error instanceof Client.errors.StripeError)) throw error;
        if (error.type === 'StripeCardError') {
          throw new ApiError('conflict', `${error.message} Update your card and try again.`);
        }
        if (!OUTAGES.includes(error.type)) throw error;
        throw new ApiError('unavailable', 'Stripe is not answering. Please try again in a few minutes.');
      }
    },
  };
}

/** Use as `.catch(ifMissing)`, where something that is not there is not a fault. */
export function ifMissing(error: unknown): undefined {
  if ((error as { code?: unknown }).code === 'resource_missing') return undefined;
  throw error;
}
