import type { ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Few } from '#ui/few.tsx';
import { Fold } from '#ui/fold.tsx';

/** Nothing, until the member has finished one. */
export function DoneActions(): ReactNode {
  const { data } = useRead('GET /api/coaching/actions/done');
  if (!data?.actions.length) return null;
  return (
    <Fold title="Actions you have done">
      <div className="-my-2 grid gap-2">
        <Few first={3} isList>
          {data.actions.map(({ id, text, doneOn }) => (
            <li key={id} className="flex items-baseline justify-between gap-4 py-2.5">
              <span className="wrap-anywhere">{text}</span>
              <span className="shrink-0 text-sm text-muted">{doneOn && formatDate(doneOn, 'short')}</span>
            </li>
          ))}
        </Few>
      </div>
    </Fold>
  );
}
