import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Hono } from 'hono';
import Stripe from 'stripe';
import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import type { Clock } from '#platform/clock.ts';
import type { Api } from '#platform/http/create-api.ts';
import { listen } from '../listen.ts';
import { catchUp } from './billing.ts';
import { catalogueApi } from './catalogue-api.ts';
import { checkoutApi } from './checkout-api.ts';
import { couponApi } from './coupons.ts';
import { customerApi } from './customer-api.ts';
import { dashboard } from './dashboard.ts';
import { invoicingApi } from './invoicing-api.ts';
import { invoicingPages } from './invoicing-pages.ts';
import { pages } from './pages.ts';
import { paymentApi } from './payment-api.ts';
import { sales } from './sales.ts';
import { emptyState, Refusal, type Ledger, type State } from './state.ts';

const KEYS = { STRIPE_SECRET_KEY: 'sk_test_local', STRIPE_WEBHOOK_SECRET: 'whsec_local' };

export interface StripeStandIn extends Ledger {
  url: string;
  keys: typeof KEYS;
  /** For tests: `down` fails every API call, and `afterAnswering` can hold a reply back. */
  faults: { down?: boolean; afterAnswering?: (path: string) => Promise<void> | void };
  /** Renews what is due, then delivers the waiting events as awkwardly as Stripe may: last first, and twice. */
  catchUp(api: Api): Promise<void>;
  send(api: Api, event: object): Promise<Response>;
  empty(): void;
  close(): void;
}

/** Enough of Stripe for the real SDK to talk to, on the product's clock. `file` keeps it through a restart. */
export async function startStripeStandIn({
  port,
  clock,
  file,
}: {
  port: number;
  clock: Clock;
  file?: string;
}): Promise<StripeStandIn> {
  let saved = file && existsSync(file) ? readFileSync(file, 'utf8') : JSON.stringify(emptyState());
  const ledger = {
    state: { ...emptyState(), ...(JSON.parse(saved) as State) },
    now: () => Math.floor(clock.now().getTime() / 1000),
  };
  // An older data folder has invoices with no currency.
  for (const invoice of ledger.state.invoices) invoice.currency ??= UNSTATED_CURRENCY;
  const faults: StripeStandIn['faults'] = {};

  function save(): void {
    if (!file || saved === JSON.stringify(ledger.state)) return;
    saved = JSON.stringify(ledger.state);
    writeFileSync(`${file}.new`, saved);
    renameSync(`${file}.new`, file);
  }

  const app = new Hono()
    .use(async (_, next) => {
      catchUp(ledger);
      await next();
      save();
    })
    .use('/v1/*', async ({ req, json }, next) => {
      if (faults.down)
        return json({ error: { type: 'api_error', message: 'Down.' } }, 500, {
          'Stripe-Should-Retry': 'false',
        });
      await next();
      return faults.afterAnswering?.(req.path);
    })
    .route('/v1', catalogueApi(ledger))
    .route('/', sales(ledger))
    .route('/v1', checkoutApi(ledger))
    .route('/v1', customerApi(ledger))
    .route('/v1', paymentApi(ledger))
    .route('/v1', couponApi(ledger))
    .route('/v1', invoicingApi(ledger))
    .route('/', invoicingPages(ledger))
    .route('/', dashboard(ledger))
    .route('/', pages(ledger))
    .onError((error, { json }) => {
      if (!(error instanceof Refusal)) throw error;
      const { status, code, message } = error;
      return json(
        { error: { type: status === 402 ? 'card_error' : 'invalid_request_error', code, message } },
        status,
      );
    });

  const server = await listen(app, port);

  async function send(api: Api, event: object): Promise<Response> {
    const payload = JSON.stringify({ object: 'event', ...event });
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: KEYS.STRIPE_WEBHOOK_SECRET,
    });
    const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signature };
    return api.request('/api/billing/webhook', { method: 'POST', headers, body: payload });
  }

  return {
    ...ledger,
    ...server,
    keys: KEYS,
    faults,
    send,
    async catchUp(api) {
      catchUp(ledger);
      for (const event of ledger.state.events.splice(0).reverse()) {
        const replies = [await send(api, event), await send(api, event)];
        if (!replies.some(({ ok }) => ok)) ledger.state.events.push(event);
      }
      save();
    },
    empty: () => void Object.assign(ledger.state, emptyState()),
  };
}
