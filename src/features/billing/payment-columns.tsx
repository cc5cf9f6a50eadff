import type { ReactNode } from 'react';
import { formatPence } from '#domain/billing/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import type { Column } from '#ui/table.tsx';
import { saved } from '../staff/public.ts';

export type Payment = Reply<'GET /api/admin/payments'>['items'][number];

export const PAYMENT_COLUMNS: Column<Payment>[] = [
  { heading: 'Paid', cell: ({ paidAt }) => formatDay(paidAt) },
  { heading: 'Amount', cell: ({ amount }) => <span className="tabular-nums">{formatPence(amount)}</span> },
  {
    heading: 'Status',
    cell: ({ refunded }) =>
      refunded > 0 ? (
        <Badge tone="spirit">{formatPence(refunded)} refunded</Badge>
      ) : (
        <Badge tone="good">Paid</Badge>
      ),
  },
  {
    heading: 'Actions',
    cell: (payment) =>
      payment.refunded < payment.amount ? (
        <RefundButton {...payment} />
      ) : (
        <span className="text-muted">None</span>
      ),
  },
];

function RefundButton({ id, payer, amount, refunded, paidAt }: Payment): ReactNode {
  async function refund(values: FormValues): Promise<void> {
    await api('POST /api/admin/payments/{id}/refunds', {
      params: { id },
      body: { amount: values.amount ?? '', refundedBefore: refunded },
    });
    await saved('Refund sent', payer ? `${payer.email} will be told by email.` : undefined);
  }

  return (
    <ConfirmButton label="Refund" title="Process Refund" confirm="Send refund" onConfirm={refund}>
      <p>
        {payer?.name ?? 'A deleted member'} paid {formatPence(amount)} on {formatDay(paidAt)}. A refund cannot
        be undone, and does not cancel the subscription.
      </p>
      <TextField
        name="amount"
        label="Amount in pounds"
        inputMode="decimal"
        defaultValue={formatPence(amount - refunded)}
        hint={`Up to ${formatPence(amount - refunded)}`}
        required
      />
    </ConfirmButton>
  );
}
