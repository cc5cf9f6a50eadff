import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { currencyName, formatSums } from '#domain/money/money.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { saveSheet } from '#lib/files/save-sheet.ts';
import { Ledger } from './ledger.tsx';
import { PeriodPicker } from './period-picker.tsx';
import type { Period } from './periods.ts';

async function saveCsv({ from, to }: Period): Promise<void> {
  let page = await api('POST /api/admin/books/export', { body: { from, to } });
  const rows = [...page.rows];
  while (page.nextCursor) {
    page = await api('POST /api/admin/books/export', { body: { from, to, cursor: page.nextCursor } });
    rows.push(...page.rows);
  }
  await saveSheet(`payments-${from}-to-${to}-as-of`, [page.headings, ...rows]);
  toast('success', `Exported ${plural(rows.length, 'payment')}`);
}

export default function BooksScreen(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const query = { from: address.get('from') ?? undefined, to: address.get('to') ?? undefined };
  // The last period stays on screen meanwhile, so that the button just pressed keeps the focus.
  const books = useRead('GET /api/admin/books', { query, placeholderData: (last) => last });
  const { data } = books;
  return (
    <>
      <ScreenHeader
        title="The Books"
        above={data ? `${formatDate(data.from)} to ${formatDate(data.to)}` : 'Revenue'}
        actions={
          data && (
            <ActionButton pendingLabel="Exporting..." onPress={() => saveCsv(data)}>
              Download CSV
            </ActionButton>
          )
        }
      />
      <Loaded query={books}>
        {(shown) => (
          <div className="grid gap-5" aria-busy={books.isPlaceholderData}>
            <PeriodPicker {...shown} onChoose={(period) => setAddress({ ...period }, { replace: true })} />
            <Books {...shown} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function Books({ ledgers, paidOutside, isCounting }: Reply<'GET /api/admin/books'>): ReactNode {
  const used = ledgers.filter(({ total }) => total.payments > 0);
  return (
    <>
      {isCounting && (
        <Notice kind="info">Earlier payments are still being counted. The CSV already has them all.</Notice>
      )}
      {paidOutside.length > 0 && (
        <Notice kind="info">
          Invoices for {formatSums(paidOutside)} were also marked as paid outside Stripe. They are not in
          these figures or the CSV.
        </Notice>
      )}
      {used.length === 0 && (
        <Empty title="No payments in this period">
          Choose other dates. Each payment appears here as Stripe takes it.
        </Empty>
      )}
      {used.map((books) => (
        <Ledger
          key={books.currency}
          books={books}
          suffix={ledgers.length > 1 ? `, in ${currencyName(books.currency)}` : ''}
        />
      ))}
      <p className="text-sm text-muted">
        Figures include any tax, and are before Stripe’s fees. A refund or a dispute comes off the day of its
        payment.
      </p>
    </>
  );
}
