import type { ReactNode } from 'react';
import type { PayBy } from '#domain/members/offers/terms.ts';
import { formatMoney } from '#domain/money/money.ts';
import { paths, withReturn } from '#domain/site/paths.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { prefill, rememberDetails } from '#lib/known-details.ts';
import { partnerTag } from '#lib/partner-tag.ts';
import { purchaseToken } from '#lib/purchase-token.ts';
import { stored } from '#lib/storage.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { Choices, TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { Loading } from '#ui/states.tsx';
import { useBuyer } from './use-buyer.ts';

export interface Wanted {
  offer?: string;
  private?: string;
}

type Quote = Reply<'GET /api/quote'>;

/** So that somebody who comes back from Stripe does not go on to pay the whole price by mistake. */
const lastChoice = stored<{ name: string; payBy: string }>('sessionStorage', 'pay-by');

function Price({ name, price, currency, instalments, code }: Quote): ReactNode {
  const money = (amount: number): string => formatMoney(amount, currency);
  const usual = code && code.usualPrice > price ? money(code.usualPrice) : undefined;
  if (!instalments)
    return (
      <p className="text-muted">
        <span className="font-serif text-4xl text-ink">{money(price)}</span>{' '}
        {usual ? `instead of ${usual}` : 'paid once'}
      </p>
    );
  const { count, amount } = instalments;
  const options = [
    { value: 'once', label: 'All at once', note: money(price), hint: usual && `Instead of ${usual}.` },
    {
      value: 'instalments',
      label: `${count} monthly payments`,
      note: `${money(amount)} each`,
      hint: `${money(count * amount)} in all. The first is today, and they stop by themselves.`,
    },
  ];
  const last = lastChoice.get();
  return (
    <Choices
      name="payBy"
      legend="How would you like to pay?"
      options={options}
      defaultValue={last?.name === name ? last.payBy : 'once'}
    />
  );
}

interface Props {
  wanted: Wanted;
  quote: Quote;
  /** The code has changed, and its price is not yet known. */
  isStale: boolean;
  /** Shown under the price. */
  children: ReactNode;
}

export function OrderForm({ wanted, quote, isStale, children }: Props): ReactNode {
  const [found, buyForAnother] = useBuyer();
  const buyer = wanted.private ? 'agreed' : found;

  async function pay({ name = '', email = '', payBy = 'once' }: FormValues): Promise<void> {
    if (buyer === 'visitor')
      refuseFields({
        name: !name.trim() && 'Full name is required',
        email: !email.trim() && 'Email is required',
      });
    const amount = payBy === 'once' ? quote.price : (quote.instalments?.amount ?? 0);
    const order = {
      ...wanted,
      token: crypto.randomUUID(),
      replaces: purchaseToken.get(),
      payBy: payBy as PayBy,
      amount,
      code: quote.code?.problem ? undefined : quote.code?.name,
      partnerTag: partnerTag(),
    };
    const visitor = {
      ...(buyer === 'visitor' && { name, email }),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      source: visitorFields().origin.source,
    };
    const { url } = await (typeof buyer === 'object'
      ? (await import('#lib/api/api.ts')).api('POST /api/account/purchases', { body: order })
      : publicApi('POST /api/purchases', { body: { ...order, ...visitor } }));
    purchaseToken.set(order.token);
    lastChoice.set({ name: quote.name, payBy });
    if (buyer === 'visitor') rememberDetails({ name, email });
    location.assign(url);
  }

  if (!buyer) return <Loading />;
  return (
    <Form onSubmit={pay}>
      <Price {...quote} />
      {children}
      {buyer === 'visitor' && (
        <>
          <TextField name="name" label="Full name" autoComplete="name" required ref={prefill} />
          <TextField
            name="email"
            label="Email"
            type="email"
            autoComplete="email"
            hint="Your account and your receipt go here."
            required
            ref={prefill}
          />
        </>
      )}
      {buyer === 'agreed' && <p className="text-muted">It goes to the address that the offer was sent to.</p>}
      {typeof buyer === 'object' && (
        <p className="wrap-anywhere text-muted">
          It goes into your account, {buyer.email}.{' '}
          <button type="button" className="link" onClick={buyForAnother}>
            Use another address
          </button>
        </p>
      )}
      <Submit pendingLabel="Opening Stripe..." disabled={isStale}>
        {quote.price > 0 ? 'Continue to payment' : 'Continue'}
      </Submit>
      <p className="text-center text-sm text-muted">
        {quote.price > 0 ? 'You pay' : 'You need no card. You confirm'} on Stripe’s secure page, under our{' '}
        <a href={paths.terms} className="link">
          terms
        </a>
        .{' '}
        {buyer === 'visitor' && (
          <a href={withReturn(paths.signIn, location.pathname + location.search)} className="link">
            Sign in if you have an account
          </a>
        )}
      </p>
    </Form>
  );
}
