import { useState, type ReactNode } from 'react';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Body } from '#lib/api/types.ts';
import { Choices, optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Order, StaffCompany } from './replies.ts';

const SHARING = optionsFrom({ each: 'For each seat', pool: 'In one pool' });

const PAY_BY = [
  { value: 'invoice', label: 'By invoice', hint: 'The seats open now. Due in 30 days.' },
  { value: 'card', label: 'By card', hint: 'The seats open once it is paid. Due in 7 days.' },
];

interface Props {
  company: StaffCompany;
  /** The order whose people it takes over. */
  renews?: Order;
  onDone: () => void;
}

/** A renewal starts as the last of its line that still stands ends. */
function firstDay({ orders, onSale }: StaffCompany, renews?: Order): string {
  const line = orders.filter(({ lineId }) => lineId === renews?.lineId);
  const days = line.map(({ stage, startsOn, endsOn }) => (stage === 'closed' ? startsOn : endsOn));
  return days.reduce((latest, day) => (day > latest ? day : latest), onSale.today);
}

export default function SaleForm({ company, renews, onDone }: Props): ReactNode {
  const [orderId] = useState(() => crypto.randomUUID());
  const { plans, usualPlan, currency } = company.onSale;

  async function sell({ seats = '', sessions, months, dueOn, ...rest }: FormValues): Promise<void> {
    const counts = { seats: Number(seats), sessions: Number(sessions), months: Number(months) };
    const body = { ...rest, ...counts, dueOn: dueOn || undefined, renews: renews?.id };
    const { isIssued } = await api('PUT /api/admin/companies/{id}/orders/{orderId}', {
      params: { id: company.id, orderId },
      body: body as Body<'PUT /api/admin/companies/{id}/orders/{orderId}'>,
    });
    const { billingEmail } = company.details;
    if (isIssued) toast('success', 'Invoice issued', `It is on its way to ${billingEmail}.`);
    else toast('info', 'Order saved', 'Stripe is not answering. The invoice goes out as soon as it does.');
    onDone();
  }

  const planOptions = plans.map(({ id, name, coachingSessions }) => ({
    value: id,
    label: coachingSessions > 0 ? `${name} (has ${plural(coachingSessions, 'session')} a month)` : name,
  }));
  const count = { type: 'number', inputMode: 'numeric', min: 0, required: true } as const;
  return (
    <Form onSubmit={sell}>
      {renews && (
        <p className="text-muted">
          Its people move over on the first day. With fewer seats, those invited first keep theirs.
        </p>
      )}
      <Select
        name="plan"
        label="Plan"
        options={planOptions}
        defaultValue={renews?.plan ?? usualPlan}
        hint="A plan’s monthly sessions are used first. Only the sessions below show in attendance."
      />
      <div className="grid grid-cols-2 gap-4">
        <TextField
          {...count}
          name="seats"
          label="Seats"
          hint="0 to top up a pool"
          defaultValue={renews?.seats}
        />
        <TextField
          name="price"
          label="Total price"
          hint={`In ${currencyName(currency)}`}
          inputMode="decimal"
          autoComplete="off"
          defaultValue={renews?.currency === currency ? formatMoney(renews.amount, currency) : ''}
          required
        />
        <TextField {...count} name="sessions" label="Sessions" defaultValue={renews?.sessions ?? 0} />
        <Select name="sharing" label="Given" options={SHARING} defaultValue={renews?.sharing} />
        <TextField
          name="startsOn"
          label="First day"
          type="date"
          defaultValue={firstDay(company, renews)}
          required
        />
        <TextField {...count} name="months" label="Months" defaultValue={12} />
      </div>
      <Choices name="payBy" legend="Paid" options={PAY_BY} defaultValue={renews?.payBy ?? 'invoice'} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="poNumber" label="PO number (optional)" autoComplete="off" />
        <TextField name="dueOn" label="Another due date (optional)" type="date" />
      </div>
      <Submit pendingLabel="Issuing...">Issue the invoice</Submit>
    </Form>
  );
}
