import { useState, type ReactNode } from 'react';
import type { Interval } from '#domain/members/billing/intervals.ts';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import type { SetUp } from './use-set-up.ts';

const HOW_OFTEN = [
  { value: 'month', label: 'Every month' },
  { value: 'year', label: 'Every year' },
];

export function OfferForm({ plans, currency, masteryName }: SetUp): ReactNode {
  const options = plans
    .filter(({ byAgreement, retired }) => byAgreement && !retired)
    .map(({ id, name }) => ({ value: id, label: name }));
  const [made, setMade] = useState<Reply<'POST /api/admin/billing/offers'>>();

  async function send({ email = '', plan, price = '', interval }: FormValues): Promise<void> {
    setMade(undefined);
    setMade(
      await api('POST /api/admin/billing/offers', {
        body: { email, plan, price, interval: interval as Interval },
      }),
    );
  }

  return (
    <Card title={`${masteryName} checkout link`}>
      <Form onSubmit={send}>
        <p className="text-muted">
          Email a member the price that you have agreed. A new price replaces their last offer.
        </p>
        <TextField name="email" label="Member’s email" type="email" autoComplete="off" required />
        {options.length > 1 && <Select name="plan" label="Plan" options={options} />}
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            name="price"
            label={`Price in ${currencyName(currency)}`}
            inputMode="decimal"
            autoComplete="off"
            required
          />
          <Select name="interval" label="Charged" options={HOW_OFTEN} />
        </div>
        {made && (
          <Notice kind="success">
            {made.name || 'The member'} has been emailed the link, at{' '}
            {formatMoney(made.amount, made.currency)} a {made.interval}. Until {formatDay(made.expireAt)} they
            will find the offer at <span className="wrap-anywhere">{made.url}</span>
          </Notice>
        )}
        <Submit size="regular" pendingLabel="Sending..." className="justify-self-start">
          Send checkout link
        </Submit>
      </Form>
    </Card>
  );
}
