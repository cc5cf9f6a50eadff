import { lazy, Suspense, useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { Loading } from '#ui/states.tsx';

const NewestTable = lazy(() => import('./newest-table.tsx'));

/** Neither its code nor its rows are fetched until it is opened. */
export function Newest({ of, total }: { of: 'member' | 'lead'; total: number }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className="min-w-0 rounded-card border bg-surface px-5 open:pb-5 open:*:first:mb-2 sm:px-6"
    >
      <summary className="py-4 font-semibold">
        Newest {of}s <span className="ml-2 text-sm font-normal text-muted">{plural(total, of)} in all</span>
      </summary>
      <Suspense fallback={<Loading />}>{open && <NewestTable of={of} />}</Suspense>
    </details>
  );
}
