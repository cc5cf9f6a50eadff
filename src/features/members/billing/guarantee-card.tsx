import type { ReactNode } from 'react';
import { formatSums } from '#domain/money/money.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { type Billing } from './queries.ts';

export function GuaranteeCard({ billing: { guarantee, guaranteeDays } }: { billing: Billing }): ReactNode {
  if (!guarantee) return null;
  const amount = formatSums([guarantee, ...guarantee.others]);
  return (
    <Card title={`${guaranteeDays}-day money-back guarantee`}>
      <p className="mb-4">
        Changed your mind? Until {formatMoment(guarantee.until)} you can have your {amount} back.
      </p>
      <DialogButton label="Claim the guarantee">
        {() => (
          <Form onSubmit={() => api('POST /api/billing/guarantee')}>
            <p className="text-muted">
              We refund {amount} to your card, and your subscription and access end now. Your records stay.
              The guarantee can be claimed once.
            </p>
            <Submit pendingLabel="Claiming...">Refund {amount} and cancel</Submit>
          </Form>
        )}
      </DialogButton>
    </Card>
  );
}
