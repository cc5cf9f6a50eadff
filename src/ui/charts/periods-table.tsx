import type { ReactNode } from 'react';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Series } from './marks.tsx';

interface Props {
  series: Series[];
  dates: string[];
  format: (value: number) => string;
}

/** A chart of one period over another, as text: each figure stands beside its own date. */
export function PeriodsTable({ series, dates, format }: Props): ReactNode {
  return (
    <table className="mb-3 w-full max-w-lg text-left tabular-nums">
      <thead>
        <tr>
          {series.map(({ label }) => (
            <th key={label} scope="col" className="pb-1 font-semibold">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {dates.map((date) => (
          <tr key={date} className="border-t">
            {series.map(({ label, points, daysEarlier = 0 }) => {
              const value = points.find((point) => point.date === date)?.value;
              return (
                <td key={label} className="py-1 pr-2">
                  {formatDate(dateAt(dayIndex(date) - daysEarlier), 'short')}:{' '}
                  <span className="text-ink">{value === undefined ? 'No record' : format(value)}</span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
