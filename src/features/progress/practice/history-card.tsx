import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { percentComplete } from '#domain/progress/practice/progress.ts';
import { dateAt, dayIndex, weekdayOf } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Fold } from '#ui/fold.tsx';
import { Loaded } from '#ui/states.tsx';
import { WEEKDAYS } from './weekdays.ts';

const PastDay = lazy(() => import('./past-day.tsx'));

type Day = Reply<'GET /api/practice/months/{month}'>['days'][number];

const LOOKS = {
  Finished: 'border-ink bg-ink text-paper',
  Begun: 'border-ink',
  Rest: 'border-dashed border-edge text-muted',
  'Not begun': 'border-transparent text-muted',
};

function stateOf({ activities, resting }: Day): keyof typeof LOOKS {
  const percent = percentComplete(activities);
  if (percent > 0) return percent === 100 ? 'Finished' : 'Begun';
  return resting ? 'Rest' : 'Not begun';
}

/** `sought` is a date to open on. */
export function HistoryCard({ today, sought }: { today: string; sought: string | null }): ReactNode {
  const [date, setDate] = useState(/^2\d{3}-(0[1-9]|1[0-2])-/.test(sought ?? '') ? sought : null);
  const [month, setMonth] = useState((date ?? today).slice(0, 7));
  const history = useRead('GET /api/practice/months/{month}', {
    params: { month },
    placeholderData: keepPreviousData,
  });
  const open = history.data?.days.find((day) => day.date === date);
  const moveBy = (days: number): void => setMonth(dateAt(dayIndex(`${month}-15`) + days).slice(0, 7));

  return (
    <Fold title="History" isSought={Boolean(sought)}>
      <div className="mx-auto max-w-md">
        <div className="flex items-center justify-between font-semibold">
          <Button variant="quiet" size="icon" aria-label="Earlier month" onClick={() => moveBy(-30)}>
            <ChevronLeft size={20} />
          </Button>
          <p aria-live="polite">{formatDate(`${month}-01`, 'month')}</p>
          <Button
            variant="quiet"
            size="icon"
            aria-label="Later month"
            disabled={today.startsWith(month)}
            onClick={() => moveBy(30)}
          >
            <ChevronRight size={20} />
          </Button>
        </div>
        <Loaded query={history}>
          {({ days }) => (
            <div className="grid grid-cols-7 justify-items-center gap-y-1.5 text-sm">
              {WEEKDAYS.map((name) => (
                <span key={name} aria-hidden="true" className="py-1 text-muted">
                  {name}
                </span>
              ))}
              {days.map((day) => (
                <button
                  key={day.date}
                  type="button"
                  disabled={day.activities.length === 0}
                  aria-label={`${formatDate(day.date)}: ${stateOf(day)}`}
                  aria-current={day.date === today ? 'date' : undefined}
                  onClick={() => setDate(day.date)}
                  style={{ gridColumn: weekdayOf(day.date) }}
                  className={`size-9 rounded-full border underline-offset-4 aria-[current]:font-bold aria-[current]:underline ${LOOKS[stateOf(day)]}`}
                >
                  {Number(day.date.slice(8))}
                </button>
              ))}
            </div>
          )}
        </Loaded>
        <p aria-hidden="true" className="mt-4 flex justify-center gap-5 text-sm text-muted">
          {(['Finished', 'Begun', 'Rest'] as const).map((state) => (
            <span key={state} className="flex items-center gap-1.5">
              <span className={`size-3.5 rounded-full border ${LOOKS[state]}`} /> {state}
            </span>
          ))}
        </p>
      </div>
      <Dialog
        title={formatDate(open?.date ?? today, 'weekday')}
        open={Boolean(open)}
        onClose={() => setDate(null)}
      >
        <Suspense>{open && <PastDay {...open} />}</Suspense>
      </Dialog>
    </Fold>
  );
}
