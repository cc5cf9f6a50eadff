import type { ReactNode } from 'react';
import { formatMoney, formatSums } from '#domain/money/money.ts';
import type { Balance } from '#domain/sales/affiliates/commission.ts';
import { paths } from '#domain/site/paths.ts';
import { formatCount } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { toast } from '#ui/toasts.tsx';
import { PercentField, readPercent } from './percent-field.tsx';

type Partner = Reply<'GET /api/admin/partners'>['items'][number];

function sumOf(heading: string, part: 'waiting' | 'owed' | 'paid'): Column<Partner> {
  return {
    heading,
    cell: ({ balances }) => (
      <span className="wrap-normal">
        {formatSums(balances.map((one) => ({ ...one, amount: one[part] }))) || 'None'}
      </span>
    ),
  };
}

const COLUMNS: Column<Partner>[] = [
  {
    heading: 'Partner',
    cell: ({ id, name, email }) => (
      <TwoLines
        first={
          <a href={paths.adminUser(id)} className="link">
            {name || email}
          </a>
        }
        second={email}
      />
    ),
  },
  { heading: 'Rate', cell: ({ percent, endedAt }) => (endedAt ? <Badge>Ended</Badge> : `${percent}%`) },
  { heading: 'Sign-ups', cell: ({ signUps }) => formatCount(signUps) },
  sumOf('Waiting', 'waiting'),
  sumOf('Owed', 'owed'),
  sumOf('Paid', 'paid'),
  { heading: 'Actions', cell: (partner) => <Actions {...partner} /> },
];

export function PartnerList(): ReactNode {
  return (
    <Card title="Your partners">
      <PagedTable
        caption="Partners, newest first"
        columns={COLUMNS}
        query={usePages('GET /api/admin/partners')}
        empty={<Empty title="No partners yet">Approve an application, and they appear here.</Empty>}
      />
    </Card>
  );
}

function Actions({ id, name, percent, endedAt, balances }: Partner): ReactNode {
  const params = { id };
  const toPay = balances.filter(({ owed, exported }) => owed > 0 || exported > 0);
  return (
    <div className="flex flex-wrap gap-2">
      {toPay.map((balance) => (
        <MarkPaid key={balance.currency} {...{ id, name, balance }} isOneOfSeveral={toPay.length > 1} />
      ))}
      {!endedAt && (
        <>
          <ConfirmButton
            label="Rate"
            title="Change the rate"
            confirm="Save"
            onConfirm={(values) =>
              api('PUT /api/admin/partners/{id}/rate', {
                params,
                body: { percent: readPercent(values.percent) },
              })
            }
          >
            <p>It applies to payments from now on, and {name} is told by email.</p>
            <PercentField percent={percent} />
          </ConfirmButton>
          <ConfirmButton
            label="End"
            title="End the partnership"
            confirm="End it"
            onConfirm={() => api('POST /api/admin/partners/{id}/end', { params })}
          >
            <p>
              The link stops counting and later payments earn nothing. You still owe what {name} has earned.
              They are told by email.
            </p>
          </ConfirmButton>
        </>
      )}
    </div>
  );
}

function MarkPaid({
  id,
  name,
  balance: { owed, exported, paid, currency },
  isOneOfSeveral,
}: Pick<Partner, 'id' | 'name'> & { balance: Balance; isOneOfSeveral: boolean }): ReactNode {
  const options = [...new Set([exported, owed])]
    .filter((amount) => amount > 0)
    .map((amount) => ({
      value: String(amount),
      label: formatMoney(amount, currency),
      note: amount === exported ? 'In your last export' : 'Owed now',
    }));
  async function mark(amount: number): Promise<void> {
    const body = { amount, currency, paidBefore: paid };
    await api('POST /api/admin/partners/{id}/payouts', { params: { id }, body }).catch(reloadAndThrow);
    toast('success', 'Marked as paid');
  }
  return (
    <ConfirmButton
      label={isOneOfSeveral ? `Mark ${currency.toUpperCase()} paid` : 'Mark paid'}
      variant="primary"
      confirm="I have paid this"
      onConfirm={({ amount }) => mark(Number(amount))}
    >
      <p>This moves no money. It records that you have paid {name}, and tells them.</p>
      <Choices
        key={`${owed} ${exported}`}
        name="amount"
        legend="What you paid"
        options={options}
        defaultValue={options[0]?.value}
      />
    </ConfirmButton>
  );
}
