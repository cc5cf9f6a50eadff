import type { ReactNode } from 'react';
import { LOCALE } from '#business';
import { formatCount } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import type { Trends } from './replies.ts';

const HEADING = 'px-1.5 py-1 font-semibold text-muted';
const FIRST_COLUMN = 'sticky left-0 bg-surface pr-2 text-left whitespace-nowrap';

/** The darkest shade, as a percentage of the colour, that leaves the figure readable. */
const DARKEST = 36;

function shortMonth(month: string): string {
  return new Date(month).toLocaleDateString(LOCALE, { month: 'short', year: 'numeric', timeZone: 'UTC' });
}

export function RetentionTable({ cohorts }: Pick<Trends, 'cohorts'>): ReactNode {
  const monthsOn = (cohorts[0]?.paying ?? []).map((_, index) => index + 1);
  return (
    <Card title="Retention by joining month" className="lg:col-span-3">
      {cohorts.length === 0 ? (
        <p>Nobody has joined in the last twelve months.</p>
      ) : (
        <div role="group" aria-label="Retention table" tabIndex={0} className="relative overflow-x-auto">
          <table className="w-full text-center text-[0.8125rem] tabular-nums">
            <thead>
              {monthsOn.length > 0 && (
                <tr>
                  <td colSpan={3} />
                  <th scope="colgroup" colSpan={monthsOn.length} className={`${HEADING} text-left`}>
                    Months later
                  </th>
                </tr>
              )}
              <tr>
                {['Month', 'Joined', 'Paid', ...monthsOn].map((heading, index) => (
                  <th
                    key={heading}
                    scope="col"
                    className={index ? HEADING : `${FIRST_COLUMN} font-semibold text-muted`}
                  >
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {cohorts.map(({ month, joined, paid, paying }) => (
                <tr key={month}>
                  <th scope="row" className={`${FIRST_COLUMN} py-1.5 font-medium`}>
                    {shortMonth(month)}
                  </th>
                  <td>{formatCount(joined)}</td>
                  <td>{formatCount(paid)}</td>
                  {monthsOn.map((later) => (
                    <Share key={later} part={paying[later - 1]} whole={paid} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <p className="mt-5 text-sm text-muted">
        Of those who joined in a month and have ever paid, the share with a paid subscription at the end of
        each later month. A row’s last figure is today’s. Somebody who deleted their account counts as having
        left.
      </p>
    </Card>
  );
}

function Share({ part, whole }: { part: number | undefined; whole: number }): ReactNode {
  if (part === undefined) return <td />;
  if (whole === 0) return <td className="text-muted">–</td>;
  return (
    <td
      title={`${formatCount(part)} of ${formatCount(whole)}`}
      className="border-2 border-surface px-1"
      style={{
        background: `color-mix(in srgb, var(--color-mind) ${(DARKEST * part) / whole}%, transparent)`,
      }}
    >
      {Math.round((100 * part) / whole)}%
    </td>
  );
}
