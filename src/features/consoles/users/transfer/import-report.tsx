import { useState, type ReactNode } from 'react';
import { placeOf } from '#domain/consoles/users/transfer/columns.ts';
import { OUTCOMES, type RowResult } from '#domain/consoles/users/transfer/plan-import.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Table } from '#ui/table.tsx';
import { saveSheet } from '#lib/files/save-sheet.ts';
import type { Report } from './use-import.tsx';

const SHOWN = 50;
const DONE = {
  added: 'Added',
  updated: 'Updated',
  unchanged: 'Already here',
  duplicate: 'Repeated',
  refused: 'Refused',
};
const FORESEEN = { ...DONE, added: 'To add', updated: 'To update' };

const MAILED = {
  subscribed: 'Can be emailed',
  none: 'Not opted in',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
  complained: 'Marked as spam',
};

interface Props extends Report {
  onImport: () => Promise<void>;
  children: ReactNode;
}

export function ImportReport({ job, results, dryRun, onImport, children }: Props): ReactNode {
  // An import that stops halfway has changed something too.
  const [begun, setBegun] = useState(false);
  const words = dryRun ? FORESEEN : DONE;
  const count = (wanted: RowResult['outcome']): number =>
    results.filter(({ outcome }) => outcome === wanted).length;
  const changes = count('added') + count('updated');
  const places = new Map(job.sheet.rows.map((one) => [one.row, placeOf(one)]));
  const mailed = Object.entries(MAILED).map(
    ([state, label]) =>
      [label, formatCount(results.filter(({ consent }) => consent === state).length)] as const,
  );
  const needsALook = ({ outcome, note, consent = 'none' }: RowResult): number =>
    Number(outcome === 'refused') + Number(note !== '' && ['none', 'subscribed'].includes(consent));
  const shown = results.toSorted((a, b) => needsALook(b) - needsALook(a)).slice(0, SHOWN);
  const save = (): Promise<void> =>
    saveSheet('import-report', [
      ['Where', 'Email', 'Result', 'Note'],
      ...results.map(({ row, email, outcome, note }) => [places.get(row) ?? '', email, words[outcome], note]),
    ]);

  function start(): Promise<void> {
    setBegun(true);
    return onImport();
  }

  return (
    <Card title={dryRun ? '3. Check and import' : 'Imported'} aside={!begun && 'Nothing has changed yet'}>
      <Form onSubmit={start} className="gap-6">
        <Figures
          figures={Object.fromEntries(
            OUTCOMES.map((outcome) => [words[outcome], formatCount(count(outcome))]),
          )}
        />
        {job.kind === 'leads' && <Figures figures={Object.fromEntries(mailed)} />}
        {children}
        <div className="flex flex-wrap gap-2">
          {dryRun && changes > 0 && (
            <Submit size="regular" pendingLabel="Importing...">
              Import {plural(changes, 'person', 'people')}
            </Submit>
          )}
          <ActionButton variant="secondary" onPress={save} pendingLabel="Saving...">
            Save the report
          </ActionButton>
        </div>
        <Table
          caption="Each row, with the problems first"
          rows={shown.map((result) => ({ ...result, id: String(result.row) }))}
          columns={[
            {
              heading: 'Where',
              cell: ({ row }) => <span className="font-semibold">{places.get(row)}</span>,
            },
            { heading: 'Email', cell: ({ email }) => email },
            {
              heading: 'Result',
              cell: ({ outcome }) => (
                <span className={outcome === 'refused' ? 'text-bad' : undefined}>{words[outcome]}</span>
              ),
            },
            { heading: 'Note', cell: ({ note, consent }) => note || (consent === 'none' && MAILED.none) },
          ]}
        />
        {results.length > SHOWN && (
          <p className="text-sm text-muted">These are the first {SHOWN}. The saved report has every row.</p>
        )}
      </Form>
    </Card>
  );
}
