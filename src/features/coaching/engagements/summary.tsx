import type { ReactNode } from 'react';
import { dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import type { Engagement } from './types.ts';

interface Props {
  engagement: Engagement;
  today: string;
  coach: string;
  children?: ReactNode;
}

export function Summary({ engagement, today, coach, children }: Props): ReactNode {
  const { title, startsOn, endsOn, closedOn, company } = engagement;
  const days = Math.max(1, dayIndex(endsOn) - dayIndex(startsOn));
  const gone = Math.min(days, dayIndex(today) - dayIndex(startsOn));
  const weeks = Math.ceil(days / 7);
  const where = closedOn
    ? `Closed on ${formatDate(closedOn)}`
    : gone < 0
      ? 'Not started'
      : `Week ${Math.min(weeks, Math.floor(gone / 7) + 1)} of ${weeks}`;
  return (
    <Card title={title} aside={where}>
      {!closedOn && <ProgressBar label="Time gone" percent={Math.round((100 * Math.max(0, gone)) / days)} />}
      <p className="mt-3 text-muted">
        {formatDate(startsOn)} to {formatDate(endsOn)}
        {!closedOn && `, with ${coach}`}.{company && ` Sponsored by ${company}.`}
      </p>
      {children && <div className="mt-4 flex flex-wrap gap-2">{children}</div>}
    </Card>
  );
}
