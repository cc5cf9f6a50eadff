import type { ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { formatSums } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { StatusBadge } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Facts } from '#ui/facts.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';
import { CancelButton, nextBilling, setEnding } from './cancel-subscription.tsx';
import type { User } from './user.ts';

export function BillingCard({ user }: { user: User }): ReactNode {
  const { id, subscription, stripeCustomer, totalRevenue, currency, otherRevenue } = user;

  async function link(stripeCustomerId = ''): Promise<void> {
    await api('PUT /api/admin/users/{id}/stripe-customer', { params: { id }, body: { stripeCustomerId } });
    toast('success', 'Copied from Stripe');
  }

  const facts = {
    Subscription: subscription ? `${subscription.planName}, ${formatRate(subscription)}` : 'None',
    Price: subscription?.basis === 'undecided' && (
      <a href={paths.adminPayments} className="link">
        An older one, which needs a plan
      </a>
    ),
    Status: subscription && <StatusBadge status={subscription.status} />,
    'Next billing': subscription && nextBilling(subscription),
    'Total revenue': formatSums([{ amount: totalRevenue, currency }, ...otherRevenue]),
    'In Stripe': stripeCustomer && (
      <a href={stripeCustomer.url} target="_blank" rel="noreferrer" className="link">
        {stripeCustomer.id}
      </a>
    ),
  };
  return (
    <Card title="Billing">
      <Facts facts={facts} />
      <div className="mt-5 flex flex-wrap gap-2">
        {subscription?.cancelsAt && subscription.status !== 'canceled' && (
          <ActionButton
            variant="secondary"
            pendingLabel="One moment..."
            onPress={() => setEnding(id, 'never')}
          >
            Let it renew
          </ActionButton>
        )}
        {subscription && <CancelButton member={user} subscription={subscription} />}
        {stripeCustomer ? (
          <ActionButton variant="secondary" pendingLabel="Copying..." onPress={() => link(stripeCustomer.id)}>
            Refresh from Stripe
          </ActionButton>
        ) : (
          <ConfirmButton
            label="Link a Stripe customer"
            confirm="Link"
            onConfirm={(values) => link(values.stripeCustomerId)}
          >
            <p>
              {user.name} will be able to see this customer’s invoices and change its card. A link cannot be
              undone, so check the id.
            </p>
            <TextField name="stripeCustomerId" label="Stripe customer" hint="It starts with cus_" required />
          </ConfirmButton>
        )}
      </div>
    </Card>
  );
}
