import { lazy, type ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { CopyLinkButton } from '#ui/copy-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';

const CodeForm = lazy(() => import('./code-form.tsx'));
const CodeUses = lazy(() => import('./code-uses.tsx'));

type Code = Reply<'GET /api/admin/codes'>['items'][number];

function Gives({ percent, amount, currency, months, appliesTo }: Code): ReactNode {
  const off = percent ? `${percent}%` : formatMoney(amount ?? 0, currency);
  const plans = months ? `Plans for ${plural(months, 'month')}` : 'A plan’s first payment';
  const what = { plans, offers: 'Offers', both: `${plans}, and offers` }[appliesTo];
  return <TwoLines first={`${off} off`} second={what} />;
}

function Standing({ works, endedAt, cap, used, lastDay }: Code): ReactNode {
  const stopped = endedAt ? 'Ended' : cap !== null && used >= cap ? 'Used up' : 'Expired';
  if (!works) return <Badge>{stopped}</Badge>;
  return <Badge tone="good">{lastDay ? `Until ${formatDate(lastDay, 'short')}` : 'Working'}</Badge>;
}

function Actions({ id, link, works, used, held }: Code): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      {works && <CopyLinkButton link={link} />}
      {used + held > 0 && (
        <DialogButton label="Uses" title={`Uses of ${id}`}>
          {() => <CodeUses name={id} />}
        </DialogButton>
      )}
      {works && (
        <ConfirmButton
          label="End"
          title={`End ${id}`}
          confirm="End the code"
          onConfirm={() => api('POST /api/admin/codes/{name}/end', { params: { name: id } })}
        >
          <p>
            Nobody new can use it, and it cannot be started again. Those who have used it keep what it gave.
          </p>
        </ConfirmButton>
      )}
    </div>
  );
}

const COLUMNS: Column<Code>[] = [
  { heading: 'Code', cell: ({ id }) => <strong>{id}</strong> },
  { heading: 'Gives', cell: (code) => <Gives {...code} /> },
  {
    heading: 'Used',
    cell: ({ used, cap, held }) => (
      <TwoLines
        first={formatCount(used) + (cap === null ? '' : ` of ${formatCount(cap)}`)}
        second={held > 0 && `${formatCount(held)} at Checkout`}
      />
    ),
  },
  { heading: 'Status', cell: (code) => <Standing {...code} /> },
  { heading: 'Actions', cell: (code) => <Actions {...code} /> },
];

export default function CodesScreen(): ReactNode {
  return (
    <>
      <ScreenHeader
        title="Codes"
        actions={
          <DialogButton label="New code" variant="primary">
            {(close) => <CodeForm close={close} />}
          </DialogButton>
        }
      />
      <Card>
        <PagedTable
          caption="Codes, newest first"
          columns={COLUMNS}
          query={usePages('GET /api/admin/codes')}
          empty={
            <Empty title="No codes yet">
              Make one to take something off a plan or an offer, then share its link.
            </Empty>
          }
        />
      </Card>
    </>
  );
}
