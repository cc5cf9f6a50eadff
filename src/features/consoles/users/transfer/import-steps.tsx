import { useEffect, useRef, useState, type ReactNode } from 'react';
import { COLUMNS, IMPORTS, matchColumns, type Matching } from '#domain/consoles/users/transfer/columns.ts';
import type { RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { toast } from '#ui/toasts.tsx';
import { ACCESS_OPTIONS } from '../add-user.tsx';
import { PlanSelect } from '../plan-select.tsx';
import { ImportReport } from './import-report.tsx';
import { runImport, type Import } from './run-import.ts';

export default function ImportSteps({ sheet, kind }: Pick<Import, 'sheet' | 'kind'>): ReactNode {
  const [matching, setMatching] = useState<Matching>(() => matchColumns(sheet.headings, sheet.rows));
  const [report, setReport] = useState<{ job: Import; results: RowResult[]; dryRun: boolean }>();
  const [rowsDone, setRowsDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  // Leaving the screen, or choosing another file, must not leave an import running unseen.
  useEffect(() => () => running.current?.abort(), []);

  async function run(job: Import, dryRun: boolean): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const results = await runImport(job, { dryRun, signal, onProgress: setRowsDone }).finally(() =>
      setRowsDone(undefined),
    );
    if (results) setReport({ job, results, dryRun });
    if (dryRun) return;
    if (results) toast('success', 'Import finished');
    else toast('warning', 'Import stopped', 'Import the file again to add the rest.');
  }

  function check({ access, plan }: FormValues): Promise<void> {
    refuseFields({ email: matching.email === undefined && 'Choose the column that holds email addresses' });
    setReport(undefined);
    return run({ sheet, kind, matching, terms: { access, plan } as Import['terms'] }, true);
  }

  const options = [
    { value: '', label: 'Not in the file' },
    ...optionsFrom(Object.fromEntries(sheet.headings.entries())),
  ];
  const progress = rowsDone !== undefined && (
    <div className="grid gap-2">
      <ProgressBar label="Rows done" percent={Math.round((100 * rowsDone) / sheet.rows.length)} />
      <p className="text-sm text-muted">
        {formatCount(rowsDone)} of {plural(sheet.rows.length, 'row')}. Keep this page open. If it stops, run
        it again: nobody is added twice.
      </p>
    </div>
  );
  return (
    <>
      <Card title="2. Match the columns" aside={plural(sheet.rows.length, 'row')}>
        <Form onSubmit={check} onChange={() => setReport(undefined)}>
          <fieldset
            disabled={rowsDone !== undefined}
            className="grid min-w-0 gap-4 wrap-anywhere sm:grid-cols-2 lg:grid-cols-3"
          >
            {IMPORTS[kind].columns.map((name) => (
              <Select
                key={name}
                name={name === 'plan' ? 'planColumn' : name}
                label={`${COLUMNS[name].label} column`}
                hint={sheet.rows[0]?.cells[matching[name] ?? -1]?.slice(0, 60)}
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
