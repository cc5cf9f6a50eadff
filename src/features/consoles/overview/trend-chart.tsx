import type { ReactNode } from 'react';
import { LineChart } from '#ui/charts/line-chart.tsx';
import type { Measure } from './subjects.ts';

/** A measure over the period, with the period before laid over it. */
export function TrendChart({ measure, days }: { measure: Measure; days: number }): ReactNode {
  const { title, format, leastTop, note, trend } = measure;
  const pointsOf = (which: 'now' | 'before'): { date: string; value: number }[] =>
    trend.points.flatMap(({ date, [which]: value }) => (value === null ? [] : { date, value }));
  const [now, before] = [pointsOf('now'), pointsOf('before')];
  const earlier = { label: 'The period before', dashes: '5 4', daysEarlier: days, points: before };
  return (
    <div className="min-w-0 flex-1">
      <LineChart
        title={title}
        format={format}
        range={[0, Math.max(leastTop, ...[...now, ...before].map(({ value }) => value))]}
        series={[
          { label: 'This period', tone: 'mind', points: now },
          ...(before.length > 0 ? [{ ...earlier, tone: 'muted' as const }] : []),
        ]}
      />
      <p className="text-sm text-muted">{note}</p>
    </div>
  );
}
