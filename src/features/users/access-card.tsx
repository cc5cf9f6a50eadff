import type { ReactNode } from 'react';
import type { PlanId } from '#domain/billing/plan-ids.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Facts } from '#ui/facts.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { saved } from '../staff/public.ts';
import { PlanSelect } from './plan-select.tsx';
import type { User } from './user.ts';
import { UserStatus } from './users-table.tsx';

const SOURCES = { trial: 'Free trial', subscription: 'Subscription', grant: 'Granted by staff' };

export function AccessCard({ user }: { user: User }): ReactNode {
  const { planName, plan, source, status, trialEndsAt, accessEndsAt } = user.membership;
  const params = { id: user.id };

  async function extend({ until = '' }: FormValues): Promise<void> {
    await api('PUT /api/admin/users/{id}/trial', { params, body: { until } });
    await saved('Trial extended');
  }

  async function grant(values: FormValues): Promise<void> {
    await api('PUT /api/admin/users/{id}/grant', { params, body: { plan: values.plan as PlanId } });
    await saved('Plan granted');
  }

  async function endGrant(): Promise<void> {
    await api('DELETE /api/admin/users/{id}/grant', { params });
    await saved('The grant has ended');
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
          <DialogButton label="Extend trial">
            {(close) => (
              <Form onSubmit={(values) => extend(values).then(close)}>
                <TextField name="until" label="Last day of the trial" type="date" required />
                <Submit pendingLabel="Saving...">Extend</Submit>
              </Form>
            )}
          </DialogButton>
        )}
        <DialogButton label="Grant a plan">
          {(close) => (
            <Form onSubmit={(values) => grant(values).then(close)}>
              <p>It is free and has no end date. Any subscription carries on until you cancel it.</p>
              <PlanSelect chosen={plan} />
              <Submit pendingLabel="Saving...">Grant</Submit>
            </Form>
          )}
        </DialogButton>
        {source === 'grant' && (
          <DialogButton label="End the grant">
            {() => (
              <Form onSubmit={endGrant}>
                <p>
                  {user.name} is left with their subscription or the rest of their trial, if they have either.
                </p>
                <Submit pendingLabel="Saving...">End it</Submit>
              </Form>
            )}
          </DialogButton>
        )}
      </div>
    </Card>
  );
}
