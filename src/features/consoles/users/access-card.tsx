import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Facts } from '#ui/facts.tsx';
import { TextField } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { PlanSelect } from './plan-select.tsx';
import type { User } from './user.ts';
import { UserStatus } from './users-table.tsx';

const SOURCES = {
  trial: 'Free trial',
  subscription: 'Subscription',
  grant: 'Granted by staff',
  purchase: 'A purchase',
  seat: 'A company seat',
  free: 'The free plan',
};

export function AccessCard({ user }: { user: User }): ReactNode {
  const { planName, plan, source, status, trialEndsAt, accessEndsAt } = user.membership;
  const params = { id: user.id };

  async function extend({ until = '' }: FormValues): Promise<void> {
    await api('PUT /api/admin/users/{id}/trial', { params, body: { until } });
    toast('success', 'Trial extended');
  }

  async function grant(values: FormValues): Promise<void> {
    await api('PUT /api/admin/users/{id}/grant', { params, body: { plan: values.plan ?? '' } });
    toast('success', 'Plan granted');
  }

  async function endGrant(): Promise<void> {
    await api('DELETE /api/admin/users/{id}/grant', { params });
    toast('success', 'The grant has ended');
  }

  const facts = {
    Plan: planName,
    Status: <UserStatus {...user} />,
    Through: status !== 'none' && SOURCES[source],
    [status === 'trialing' ? 'Trial ends' : 'Trial ended']:
      (source === 'trial' || status === 'trialing') && trialEndsAt && formatDay(trialEndsAt, user.timeZone),
    'Access until': accessEndsAt && formatDay(accessEndsAt, user.timeZone),
  };
  return (
    <Card title="Access">
      <Facts facts={facts} />
      <div className="mt-5 flex flex-wrap gap-2">
        {source === 'trial' && (
          <ConfirmButton label="Extend trial" confirm="Extend" onConfirm={extend}>
            <TextField name="until" label="Last day of the trial" type="date" required />
          </ConfirmButton>
        )}
        <ConfirmButton label="Grant a plan" confirm="Grant" onConfirm={grant}>
          <p>It is free and has no end date. Any subscription carries on until you cancel it.</p>
          <PlanSelect chosen={plan} />
        </ConfirmButton>
        {source === 'grant' && (
          <ConfirmButton label="End the grant" confirm="End it" onConfirm={endGrant}>
            <p>
              {user.name} is left with their subscription or the rest of their trial, if they have either.
            </p>
          </ConfirmButton>
        )}
      </div>
    </Card>
  );
}
