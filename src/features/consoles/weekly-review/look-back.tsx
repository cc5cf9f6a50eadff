import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALE } from '#business';
import { paths } from '#domain/site/paths.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { Figures } from '#ui/figures.tsx';
import type { Review } from './review.ts';

const STATES = {
  finished: ['Done', 'border-action bg-action text-paper'],
  begun: ['Begun', 'border-action'],
  rest: ['Rest', 'border-dashed border-edge'],
  missed: ['Missed', 'border-line bg-wash'],
  outside: ['', 'border-dotted border-line'],
} as const;

function weekday(date: string): string {
  return new Date(date).toLocaleDateString(LOCALE, { weekday: 'short', timeZone: 'UTC' });
}

export function DoneCard({ days, counts, activitiesBefore, chosen }: Review): ReactNode {
  const finished = days.filter(({ state }) => state === 'finished').length;
  return (
    <Card title="What you did" aside={`${plural(finished, 'day')} finished`}>
      <div className="grid gap-5">
        <ol className="grid grid-cols-7 text-center text-xs text-muted">
          {days.map(({ date, state }) => (
            <li key={date} className="grid content-start justify-items-center gap-1">
              <span className="text-sm text-ink">{weekday(date)}</span>
              <span className={`grid size-8 place-items-center rounded-full border ${STATES[state][1]}`}>
                {state === 'finished' && <Check size={16} strokeWidth={3} />}
              </span>
              {STATES[state][0]}
            </li>
          ))}
        </ol>
        <Figures
          figures={{
            Activities: counts.activities,
            'Days you wrote': counts.entries,
            Lessons: counts.lessons,
            'Coach’s actions': counts.actions,
          }}
        />
        <p className="text-[0.9375rem] wrap-anywhere text-muted empty:hidden">
          {activitiesBefore !== null &&
            `On the same days a week earlier you did ${plural(activitiesBefore, 'activity', 'activities')}. `}
          {chosen && `Your one thing for this week was “${chosen}”.`}
        </p>
      </div>
    </Card>
  );
}

const DIRECTIONS = {
  better: ['Better', 'text-good'],
  worse: ['Worse', 'text-bad'],
  level: ['No change', 'text-muted'],
};

export function MovedCard({ moves }: Review): ReactNode {
  return (
    <Card title="What moved">
      {moves.length === 0 && (
        <p className="text-muted">
          Nothing was logged in this week.{' '}
          <a href={paths.outcomes} className="link text-ink">
            Log a figure for an outcome
          </a>
          , and its change will show here.
        </p>
      )}
      <div className="-my-2 grid gap-2 empty:hidden">
        <Few first={6} isList>
          {moves.map(({ label, from, to, direction, href }, index) => (
            <li key={index}>
              <a href={href} className="group flex items-center justify-between gap-4 py-2.5 wrap-anywhere">
                <span>
                  <span className="block font-medium group-hover:underline">{label}</span>{' '}
                  <span className="text-[0.9375rem] text-muted tabular-nums">
                    {from} <ArrowRight size={14} className="inline" /> <span className="sr-only">to</span>{' '}
                    {to}
                  </span>
                </span>{' '}
                <span className={`shrink-0 type-label ${DIRECTIONS[direction][1]}`}>
                  {DIRECTIONS[direction][0]}
                </span>
              </a>
            </li>
          ))}
        </Few>
      </div>
    </Card>
  );
}

const SLEEP = {
  hours: { unit: 'hours', full: 10, source: 'From your watch' },
  rating: { unit: 'out of 5', full: 5, source: 'From your check-ins' },
};

export function SleepCard({ sleep }: Review): ReactNode {
  if (!sleep)
    return (
      <Card title="How you slept">
        <p className="text-muted">
          No nights were recorded in this week. The daily check-in or a watch will fill this in.
        </p>
      </Card>
    );
  const { unit, full, source } = SLEEP[sleep.unit];
  return (
    <Card title="How you slept" aside={source}>
      <p className="mb-4 text-[0.9375rem] text-muted">
        <span className="type-figure text-ink">{formatCount(sleep.mean)}</span> {unit} on average
        {sleep.meanBefore !== null && `, against ${formatCount(sleep.meanBefore)} the week before`}
      </p>
      <ol className="grid grid-cols-7 gap-2 text-center text-sm">
        {sleep.nights.map(({ date, value }) => (
          <li key={date} className="flex h-36 flex-col-reverse gap-1">
            <span className="text-muted">{weekday(date)}</span>
            <span
              className="mx-auto w-full max-w-8 rounded-t-md bg-mind"
              style={{ height: `${6 * Math.min(1, (value ?? 0) / full)}rem` }}
            />
            <span className="tabular-nums">
              {value === null ? (
                <span aria-label="No reading" role="img">
                  –
                </span>
              ) : (
                formatCount(value)
              )}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
