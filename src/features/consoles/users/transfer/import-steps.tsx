import { useMemo, useState, type ReactNode } from 'react';
import {
  COLUMNS,
  columnsThatStop,
  IMPORTS,
  matchColumns,
  type ImportKind,
  type Matching,
} from '#domain/consoles/users/transfer/columns.ts';
import { plural } from '#domain/text/counts.ts';
import { orderOf, type DateOrder } from '#domain/time/read-day.ts';
import { Card } from '#ui/card.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { ACCESS_OPTIONS } from '../add-user.tsx';
import { PlanSelect } from '../plan-select.tsx';
import { ConsentFields } from './consent-fields.tsx';
import { ImportReport } from './import-report.tsx';
import type { List } from './read-list.ts';
import type { Import } from './run-import.ts';
import { useImport } from './use-import.tsx';

const DATED = ['consentDate', 'unsubscribed', 'bounced'] as const;

export default function ImportSteps({ list, kind }: { list: List; kind: ImportKind }): ReactNode {
  const { headings, rows } = list;
  const [matching, setMatching] = useState<Matching>(() => matchColumns(headings, rows));
  const { report, progress, run, forget } = useImport();
  const examples = useMemo(
    () => headings.map((_, at) => rows.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 60)),
    [headings, rows],
  );
  const order = useMemo(
    () => orderOf(DATED.flatMap((name) => rows.map(({ cells }) => cells[matching[name] ?? -1] ?? ''))),
    [matching, rows],
  );
  const { columns } = IMPORTS[kind];
  const left = headings.filter((_, at) => examples[at] && columns.every((name) => matching[name] !== at));

  function check({ access, plan, optedIn, from, tagAll, dates }: FormValues): Promise<void> {
    const read = [matching.status, matching.unsubscribed, matching.bounced];
    const ignored = headings[columnsThatStop(rows).find((at) => !read.includes(at)) ?? -1];
    refuseFields({
      optedIn:
        optedIn === 'yes' &&
        ignored !== undefined &&
        `The column “${ignored}” says that some are not to be mailed. Choose it as the Marketing column, or take it out of the file`,
      emailColumn: matching.email === undefined && 'Choose the column that holds email addresses',
      dates: dates === '' && 'Say which figure is the month',
    });
    const terms = { access, plan, from, optedIn: optedIn === 'yes' } as Import['terms'];
    return run(
      {
        sheet: list,
        kind,
        matching,
        terms,
        tags: tagAll,
        areLeavers: optedIn === 'left',
        order: order ?? (dates as DateOrder),
      },
      true,
    );
  }

  const options = [
    { value: '', label: 'Not in the file' },
    ...optionsFrom(Object.fromEntries(headings.entries())),
  ];
  return (
    <>
      <Card title="2. Match the columns" aside={plural(rows.length, 'row')}>
        <Form onSubmit={check} onChange={forget}>
          <fieldset disabled={Boolean(progress)} className="grid min-w-0 gap-6 wrap-anywhere">
            <div className="grid items-start gap-4 sm:grid-cols-2 lg:grid-cols-3">
              {columns.map((name) => (
                <Select
                  key={name}
                  name={`${name}Column`}
                  label={`${COLUMNS[name].label} column`}
                  hint={examples[matching[name] ?? -1]}
                  options={options}
                  value={matching[name] ?? ''}
                  onChange={({ target }) =>
                    setMatching({ ...matching, [name]: target.value ? Number(target.value) : undefined })
                  }
                />
              ))}
              {kind === 'members' && (
                <>
                  <PlanSelect label="Plan, where the file gives none" />
                  <Select name="access" label="Access" options={[...ACCESS_OPTIONS]} />
                </>
              )}
            </div>
            {left.length + list.unread.length > 0 && (
              <p className="text-sm text-muted">
                Not brought over: {[...left, ...list.unread].slice(0, 40).join(', ')}.
              </p>
            )}
            {kind === 'leads' && (
              <ConsentFields from={list.from} seemsLeavers={list.seemsLeavers} asksOrder={!order} />
            )}
          </fieldset>
          {!report && progress}
          <Submit
            variant="secondary"
            className="justify-self-start"
            disabled={Boolean(report && progress)}
            pendingLabel="Checking..."
          >
            Check without importing
          </Submit>
        </Form>
      </Card>
      {report && (
        <ImportReport {...report} onImport={() => run(report.job, false)}>
          {progress}
        </ImportReport>
      )}
    </>
  );
}
