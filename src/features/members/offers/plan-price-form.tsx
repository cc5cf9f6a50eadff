import type { ReactNode } from 'react';
import type { Interval } from '#domain/members/billing/intervals.ts';
import { currencyName } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import type { OfferFormProps } from './package-form.tsx';

export default function PlanPriceForm({ stock: { currency, plans }, onSent }: OfferFormProps): ReactNode {
  async function send({ email = '', plan, price = '', interval }: FormValues): Promise<void> {
    const { expireAt } = await api('POST /api/admin/billing/offers', {
      body: { email, plan, price, interval: interval as Interval },
    });
    toast('success', 'Offer sent', `The price is held until ${formatDay(expireAt)}.`);
    onSent();
  }

  return (
    <Form onSubmit={send}>
      <p className="text-muted">
        Email a member a subscription at the price that you have agreed. It replaces their last offer.
      </p>
      <TextField name="email" label="Member’s email" type="email" autoComplete="off" required />
      <Select
        name="plan"
        label="Plan"
        options={plans.map(({ id, name }) => ({ value: id, label: name }))}
        defaultValue={plans.findLast(({ byAgreement }) => byAgreement)?.id}
      />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField
          name="price"
          label={`Price in ${currencyName(currency)}`}
          inputMode="decimal"
          autoComplete="off"
          required
        />
        <Select
          name="interval"
          label="Charged"
          options={optionsFrom({ month: 'Every month', year: 'Every year' })}
        />
      </div>
      <Submit pendingLabel="Sending...">Send the offer</Submit>
    </Form>
  );
}
