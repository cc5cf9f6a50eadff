import type { ReactNode } from 'react';
import { describeOrder, isOwed, STANDINGS } from '#domain/members/organisations/labels.ts';
import { formatMoney } from '#domain/money/money.ts';
import { formatDate } from '#domain/time/format.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Tone } from '#ui/tones.ts';
import type { Order } from './replies.ts';

const TONES: Partial<Record<Order['standing'], Tone>> = {
  unpaid: 'caution',
  overdue: 'bad',
  paid: 'good',
  'paid-outside': 'good',
};

const STAGES: Partial<Record<Order['stage'], string>> = {
  waiting: 'The seats are not open yet.',
  ended: 'The term is over.',
  closed: 'The seats are closed.',
};

interface Props {
  title: string;
  orders: Order[];
  /** Shown while there are none. */
  advice: string;
  /** Asks Stripe how the unpaid invoices stand. */
  onCheck: () => Promise<unknown>;
  /** Given for staff, who do not pay. */
  actions?: (order: Order) => ReactNode;
}

export function OrdersCard({ title, orders, advice, onCheck, actions }: Props): ReactNode {
  const check = (
    <ActionButton
      variant="secondary"
      size="chip"
      pendingLabel="Checking..."
      onPress={() => onCheck().then(() => toast('success', 'Up to date with Stripe'))}
    >
      Check for payment
    </ActionButton>
  );
  return (
    <Card title={title} aside={orders.some(isOwed) && check}>
      {orders.length === 0 && <p className="text-muted">{advice}</p>}
      <div className="grid gap-4">
        <Few first={2} isList>
          {orders.map((order) => (
            <OrderRow key={order.id} order={order} actions={actions} />
          ))}
        </Few>
      </div>
    </Card>
  );
}

function OrderRow({ order, actions }: { order: Order } & Pick<Props, 'actions'>): ReactNode {
  const { standing, stage, invoice, amount, refunded, currency, poNumber, startsOn, lastDay, dueOn } = order;
  const isToPay = isOwed(order) && !actions;
  const facts = [
    formatMoney(amount, currency),
    standing === 'paid' && refunded > 0 && `${formatMoney(refunded, currency)} refunded`,
    invoice && `Invoice ${invoice.number}`,
    poNumber && `PO ${poNumber}`,
    isOwed(order) && `Due ${formatDate(dueOn, 'short')}`,
  ];
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 py-4 first:pt-0 last:pb-0">
      <div className="grid min-w-0 flex-1 basis-72 gap-1 wrap-anywhere">
        <div>
          <span className="mr-2 font-semibold">{describeOrder(order)}</span>{' '}
          <Badge tone={TONES[standing]}>{STANDINGS[standing]}</Badge>
        </div>
        <div className="text-sm text-muted">
          {formatDate(startsOn, 'short')} to {formatDate(lastDay, 'short')}.{' '}
          {stage === 'waiting' && isOwed(order) ? 'The seats open once it is paid.' : STAGES[stage]}
        </div>
        <div className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</div>
      </div>
      <div className="flex flex-wrap gap-2">
        {invoice?.url && (
          <ButtonLink
            variant={isToPay ? 'primary' : 'secondary'}
            href={invoice.url}
            target="_blank"
            rel="noreferrer"
          >
            {isToPay ? 'View and pay' : 'View invoice'}
          </ButtonLink>
        )}
        {actions?.(order)}
      </div>
    </li>
  );
}
