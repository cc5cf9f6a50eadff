import type { ReactNode } from 'react';
import type { Figures } from '#domain/coaching/three-sixty/report.ts';
import { FEWEST_IN_AN_AVERAGE, GROUPS, TOP_RATING } from '#domain/coaching/three-sixty/rules.ts';
import { formatDay } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { Fold } from '#ui/fold.tsx';
import { Notice } from '#ui/notice.tsx';
import type { Round } from './progress.tsx';

type Theme = NonNullable<Round['report']>['themes'][number];
type Compared = Figures & { first: Figures | null };

interface Column {
  key: keyof Figures;
  label: string;
  tone: 'heart' | 'mind' | 'spirit';
}

function Figure({ of, column: { key } }: { of: Compared; column: Column }): ReactNode {
  const [now, first] = [of[key], of.first?.[key] ?? null];
  if (now === null) return <span className="text-muted">–</span>;
  const change = first === null ? '' : (now - first).toFixed(1).replace('-', '−');
  return (
    <>
      <b className="font-semibold text-ink">{now.toFixed(1)}</b>{' '}
      {first !== null && (
        <span className="text-sm text-muted">
          ({now === first ? 'same' : `${now > first ? '+' : ''}${change}`})
        </span>
      )}
    </>
  );
}

function Statements({ theme, columns }: { theme: Theme; columns: Column[] }): ReactNode {
  return (
    <table className="w-full text-[0.9375rem]">
      <thead>
        <tr className="text-sm text-muted">
          <th scope="col" className="pb-2 text-left text-base font-semibold text-ink">
            {theme.title}
          </th>
          {columns.map(({ key, label }) => (
            <th key={key} scope="col" className="w-12 pb-2 pl-2 text-right font-normal sm:w-24">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {theme.statements.map((statement, index) => (
          <tr key={index} className="border-t align-baseline">
            <th scope="row" className="py-2 text-left font-normal wrap-anywhere">
              {statement.text}
            </th>
            {columns.map((column) => (
              <td key={column.key} className="py-2 pl-2 text-right tabular-nums">
                <Figure of={statement} column={column} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The one page that member and coach both read. `self` is what it calls the member. */
export default function Report(
  props: Round & { report: NonNullable<Round['report']>; self: string },
): ReactNode {
  const { report, self, scale, asked, answered, closesAt, firstClosedAt } = props;
  const { themes, comments } = report;
  const has = (key: keyof Figures): boolean => themes.some((theme) => theme[key] !== null);
  const isRegrouped = themes.some(
    ({ manager, first }) => first && (manager === null) !== (first.manager === null),
  );
  const all: Column[] = [
    { key: 'self', label: self, tone: 'heart' },
    { key: 'others', label: 'Others', tone: 'mind' },
    { key: 'manager', label: 'Manager', tone: 'spirit' },
  ];
  const columns = all.filter(({ key }) => has(key));
  return (
    <>
      {!has('others') && (
        <Notice kind="info">
          Too few colleagues answered to show an average, so their ratings were deleted.
        </Notice>
      )}
      <Card title="By theme" aside={closesAt && `${answered} of ${asked} answered by ${formatDay(closesAt)}`}>
        <p className="mb-5 text-sm text-muted">
          From 1, “{scale[0]}”, to {TOP_RATING}, “{scale.at(-1)}”.
          {firstClosedAt &&
            ` In brackets is the change since the round of ${formatDay(firstClosedAt)}, when other people may have answered.`}
          {isRegrouped &&
            ' A manager was shown alone in only one of the two, so may be among “Others” in the other.'}
        </p>
        <div className="grid gap-x-10 gap-y-7 sm:grid-cols-2">
          {themes.map((theme, index) => (
            <div key={index} className="grid content-start gap-3">
              <h3 className="border-b pb-1.5 font-semibold wrap-anywhere">{theme.title}</h3>
              <Bars
                bars={columns.map((column) => ({
                  ...column,
                  percent: (100 * (theme[column.key] ?? 0)) / TOP_RATING,
                  text: <Figure of={theme} column={column} />,
                }))}
              />
              <p className="text-sm text-muted empty:hidden">
                {theme.groups
                  .map(({ group, average }) => `${GROUPS[group]} ${average.toFixed(1)}`)
                  .join(' · ')}
              </p>
            </div>
          ))}
        </div>
      </Card>
      {comments.some(({ answers }) => answers.length > 0) && (
        <Fold title="In their words" aside="Shuffled">
          <div className="grid gap-6 wrap-anywhere">
            {comments.map(({ question, answers }, index) => (
              <div key={index} className="grid gap-3">
                <h3 className="font-semibold">{question}</h3>
                {answers.length === 0 && <p className="text-muted">Nobody answered this.</p>}
                {answers.map((answer, place) => (
                  <blockquote key={place} className="border-l-2 pl-4 whitespace-pre-line">
                    {answer}
                  </blockquote>
                ))}
              </div>
            ))}
          </div>
        </Fold>
      )}
      <Fold title="Each statement" open={false}>
        <div className="grid gap-6">
          {themes.map((theme, index) => (
            <Statements key={index} theme={theme} columns={columns} />
          ))}
        </div>
      </Fold>
      <p className="text-sm text-muted">
        An average needs {FEWEST_IN_AN_AVERAGE} ratings, and a dash means too few. Where everybody gave 1, or{' '}
        {TOP_RATING}, one rating is counted a mark nearer the middle, since the average would otherwise be
        each person’s answer.
        {has('manager') && ' The manager chose to be shown alone, and is not among “Others”.'}
      </p>
    </>
  );
}
