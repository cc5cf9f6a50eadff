import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { ImportKind } from '#domain/consoles/users/transfer/columns.ts';
import { ApiError } from '#domain/errors.ts';
import { Card } from '#ui/card.tsx';
import { optionsFrom, Select, TextField } from '#ui/form/fields.tsx';
import { Loading } from '#ui/states.tsx';
import type { List } from './read-list.ts';

const ImportSteps = lazy(() => import('./import-steps.tsx'));

const EFFECTS = {
  leads: 'Nobody is emailed, or started on a sequence. Those who unsubscribed or bounced stay that way.',
  members: 'Each new member is emailed a link to choose a password.',
};

/** With `isList`, it takes leads alone. */
export function ImportPanel({ isList = false }: { isList?: boolean }): ReactNode {
  const [kind, setKind] = useState<ImportKind>('leads');
  const [chosen, setChosen] = useState<{ id: string; list?: List; problem?: string }>();

  async function open(file: File | undefined): Promise<void> {
    if (!file) return setChosen(undefined);
    const id = crypto.randomUUID();
    try {
      const { readList } = await import('./read-list.ts');
      setChosen({ id, list: await readList(file) });
    } catch (error) {
      setChosen({
        id,
        problem: error instanceof ApiError ? error.message : 'The file could not be read. Choose it again.',
      });
    }
  }

  return (
    <div className="grid gap-5">
      <Card title="1. Choose a file">
        <div className="grid gap-4 md:grid-cols-2 [&_input]:file:mr-3 [&_input]:file:border-r [&_input]:file:pr-3 [&_input]:file:font-semibold">
          {isList ? (
            <p className="text-muted">
              In Mailchimp, export your whole audience and choose the zip. From Kit, Kajabi or a spreadsheet,
              choose a CSV file. {EFFECTS.leads}
            </p>
          ) : (
            <Select
              name="kind"
              label="Import as"
              hint={EFFECTS[kind]}
              options={optionsFrom({ leads: 'Leads', members: 'Members' })}
              onChange={({ target }) => setKind(target.value as ImportKind)}
            />
          )}
          <TextField
            name="file"
            type="file"
            label="CSV or zip file"
            accept=".csv,.tsv,.txt,.zip,text/csv"
            hint="Up to 20 MB and 100,000 rows, as your spreadsheet saves it"
            error={chosen?.problem}
            // Otherwise choosing the same file again, once it has been corrected, would do nothing.
            onClick={({ currentTarget }) => (currentTarget.value = '')}
            onChange={({ target }) => void open(target.files?.[0])}
          />
        </div>
      </Card>
      <Suspense fallback={<Loading />}>
        {chosen?.list && <ImportSteps key={chosen.id + kind} list={chosen.list} kind={kind} />}
      </Suspense>
    </div>
  );
}
