import type { ReactNode } from 'react';
import { amountRefundable } from '#domain/members/billing/payment-sums.ts';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import type { Column } from '#ui/table.tsx';
import { toast } from '#ui/toasts.tsx';
import { PaymentBadges } from './payment-badges.tsx';

export type Payment = Reply<'GET /api/admin/payments'>['items'][number];

export const PAYMENT_COLUMNS: Column<Payment>[] = [
  { heading: 'Paid', cell: ({ paidAt }) => formatDay(paidAt) },
  { heading: 'For', cell: ({ paidFor }) => paidFor },
  {
    heading: 'Amount',
    cell: ({ amount, currency }) => <span className="tabular-nums">{formatMoney(amount, currency)}</span>,
  },
  {
    heading: 'Status',
    cell: (payment) => <Status {...payment} />,
  },
  {
    heading: 'Actions',
    cell: (payment) =>
      amountRefundable(payment) > 0 ? (
        <RefundButton {...payment} />
      ) : (
        <span className="text-muted">None</span>
      ),
  },
];

function Status(payment: Payment): ReactNode {
  const { refunded, dispute } = payment;
  if (refunded === 0 && !dispute) return <Badge tone="good">Paid</Badge>;
  return (
    <div className="grid justify-items-start gap-1">
      <PaymentBadges {...payment} />
      {dispute?.status === 'open' && dispute.respondBy && (
        <span className="text-sm text-muted">Answer in Stripe by {formatDay(dispute.respondBy)}</span>
      )}
    </div>
  );
}

const AFTER_A_REFUND = {
  membership: 'does not cancel the subscription',
  offer: 'takes back its share of what was bought',
  company: 'closes the seats if it is for the whole sum',
};

function RefundButton({ id, payer, sale, amount, currency, refunded, paidAt }: Payment): ReactNode {
  async function refund(values: FormValues): Promise<void> {
    await api('POST /api/admin/payments/{id}/refunds', {
      params: { id },
      body: { amount: values.amount ?? '', refundedBefore: refunded },
    });
    toast('success', 'Refund sent', payer ? `${payer.email} will be told by email.` : undefined);
  }

  return (
    <ConfirmButton label="Refund" title="Process Refund" confirm="Send refund" onConfirm={refund}>
      <p>
        {payer?.name ?? 'A deleted member'} paid {formatMoney(amount, currency)} on {formatDay(paidAt)}. A
        refund cannot be undone, and {AFTER_A_REFUND[sale?.kind ?? 'membership']}.
      </p>
      <TextField
        name="amount"
        label={`Amount in ${currencyName(currency)}`}
        inputMode="decimal"
        defaultValue={formatMoney(amount - refunded, currency)}
        hint={`Up to ${formatMoney(amount - refunded, currency)}`}
        required
      />
    </ConfirmButton>
  );
}
