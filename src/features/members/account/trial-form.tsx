import type { ReactNode } from 'react';
import type { Interval } from '#domain/members/billing/intervals.ts';
import { Choices, TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { useLinkPrices } from '../codes/use-link-prices.ts';
import { signUp } from './auth-actions.ts';
import { EmailField, NameField, NewPasswordField } from './auth-fields.tsx';

export interface TrialOffer {
  days: number;
  featured: string;
  plans: { id: string; name: string; prices: Record<Interval, string> }[];
}

export function TrialForm({
  offer,
  plan,
  interval,
}: {
  offer: TrialOffer;
  plan: string;
  interval: Interval;
}): ReactNode {
  const code = useLinkPrices();
  const options = offer.plans.map(({ id, name, prices }) => {
    const reduced =
      code?.prices[`${id}:${interval}`] ?? code?.prices[`${id}:month`] ?? code?.prices[`${id}:year`];
    const price = reduced
      ? { hint: `After the trial, ${reduced.figure} ${reduced.note}` }
      : { note: `then ${prices[interval]}` };
    return { value: id, label: name, ...price };
  });
  return (
    <Form onSubmit={signUp}>
      <div className="grid gap-4 sm:grid-cols-2">
        <NameField />
        <TextField name="phone" label="Phone (optional)" type="tel" autoComplete="tel" />
      </div>
      <EmailField />
      <NewPasswordField />
      <Choices key={plan} name="plan" legend="Plan to try" options={options} defaultValue={plan} />
      {code && <Notice kind={code.works ? 'success' : 'warning'}>{code.message}</Notice>}
      <Submit pendingLabel="Starting Your Trial...">Start {offer.days}-Day Free Trial</Submit>
      <p className="text-center text-sm text-muted">
        No card needed. Nothing is charged when the trial ends.
      </p>
    </Form>
  );
}
