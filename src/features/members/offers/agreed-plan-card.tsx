import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { goTo, type Billing } from '../billing/queries.ts';

export default function AgreedPlanCard({
  billing: { offer, subscription },
}: {
  billing: Billing;
}): ReactNode {
  if (!offer) return null;
  const { plan, planName, amount, currency, interval, expireAt } = offer;
  const price = `${formatMoney(amount, currency)} a ${interval}`;
  return (
    <Card title={`Your place on ${planName}`} className="border-spirit">
      <p className="mb-4">
        As agreed, <strong>{price}</strong>. The price is held for you until {formatDay(expireAt)}.
      </p>
      <DialogButton variant="primary" label={`Join ${planName}`}>
        {() => (
          <Form
            onSubmit={() => api('POST /api/billing/offer', { body: { plan, amount, interval } }).then(goTo)}
          >
            <p className="text-muted">
              {subscription
                ? `Your subscription changes to ${price}. Unless you are still on trial, your card is charged now, less what is left of your present plan. If your bank wants to check, you finish on Stripe’s page.`
                : `${planName} is ${price} until you cancel. You pay on Stripe’s secure page.`}
            </p>
            <Submit pendingLabel="One moment...">
              {subscription ? 'Change my plan' : 'Continue to payment'}
            </Submit>
          </Form>
        )}
      </DialogButton>
    </Card>
  );
}
