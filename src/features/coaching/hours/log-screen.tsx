import { lazy, type ReactNode } from 'react';
import { asHours, COUNTING, icfSheet, type Counting } from '#domain/coaching/hours/log.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { saveSheet } from '#lib/files/save-sheet.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Figures } from '#ui/figures.tsx';
import { Fold } from '#ui/fold.tsx';
import { Choices, optionsFrom } from '#ui/form/fields.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Table, TwoLines, type Column } from '#ui/table.tsx';

const EntryForm = lazy(() => import('./entry-form.tsx'));

type Log = Reply<'GET /api/admin/coaching-log'>;
type Entry = Log['entries'][number];
type Line = Log['lines'][number];

const hours = (minutes: number): string => formatCount(asHours(minutes));

const COLUMNS: Column<Entry>[] = [
  { heading: 'Client', cell: ({ name, email }) => <TwoLines first={name} second={email} /> },
  { heading: 'Kind', cell: ({ groupSize }) => (groupSize > 1 ? `Group of ${groupSize}` : 'Individual') },
  {
    heading: 'When',
    cell: ({ startsOn, endsOn }) =>
      [...new Set([startsOn, endsOn])].map((day) => formatDate(day, 'short')).join(' to '),
  },
  { heading: 'Paid', cell: ({ paidMinutes }) => hours(paidMinutes) },
  { heading: 'Pro bono', cell: ({ freeMinutes }) => hours(freeMinutes) },
];

function countedAs({ memberId: id, name, counting }: Line): ReactNode {
  if (!id || !counting) return 'As entered';
  return (
    <div className="-my-2.5 -ml-4 underline-offset-4 [&>button]:underline">
      <ConfirmButton
        variant="quiet"
        label={COUNTING[counting]}
        title={`Sessions with ${name}`}
        confirm="Save"
        onConfirm={(values) =>
          api('PUT /api/admin/coaching-log/clients/{id}', {
            params: { id },
            body: { counting: values.counting as Counting },
          })
        }
      >
        <p>
          As booked, a session is pro bono if its credit was a gift, or if nobody has paid for their plan.
        </p>
        <Choices
          name="counting"
          legend="Count them"
          options={optionsFrom(COUNTING)}
          defaultValue={counting}
        />
      </ConfirmButton>
    </div>
  );
}

function deleteButton({ id, name }: Entry): ReactNode {
  return (
    <div className="-my-2.5 -ml-4">
      <ConfirmButton
        variant="quiet"
        label="Delete"
        title={`Delete these hours with ${name}?`}
        onConfirm={() => api('DELETE /api/admin/coaching-log/entries/{id}', { params: { id } })}
      >
        <p>They leave your log.</p>
      </ConfirmButton>
    </div>
  );
}

function Shown({ lines, entries, erasedMinutes }: Log): ReactNode {
  const counted = lines.filter(({ counting }) => counting !== 'left-off');
  const sum = (of: (line: Line) => number): number => counted.reduce((total, line) => total + of(line), 0);
  return (
    <div className="grid gap-5">
      {lines.length === 0 ? (
        <Empty title="No hours yet">
          Mark a session as attended on your desk, or add hours that you coached elsewhere.
        </Empty>
      ) : (
        <>
          <Card>
            <Figures
              figures={{
                Hours: hours(sum((line) => line.paidMinutes + line.freeMinutes)),
                Paid: hours(sum((line) => line.paidMinutes)),
                'Pro bono': hours(sum((line) => line.freeMinutes)),
                'In groups': hours(
                  sum((line) => (line.groupSize > 1 ? line.paidMinutes + line.freeMinutes : 0)),
                ),
              }}
            />
          </Card>
          <Card title="By client" aside="The ICF wants each one’s consent. Leave off any who say no">
            <Table
              caption="Hours by client"
              rows={lines}
              columns={[...COLUMNS, { heading: 'Counted', cell: countedAs }]}
            />
          </Card>
        </>
      )}
      {entries.length > 0 && (
        <Fold title="Entered by hand" aside={entries.length} open={false}>
          <Table
            caption="Hours entered by hand"
            rows={entries}
            columns={[...COLUMNS, { heading: 'Action', cell: deleteButton }]}
          />
        </Fold>
      )}
      {erasedMinutes > 0 && (
        <p className="text-muted">
          You also coached people who have since been erased, for {plural(asHours(erasedMinutes), 'hour')}.
          That is in neither the totals nor the file, since the ICF needs a name.
        </p>
      )}
    </div>
  );
}

export default function LogScreen(): ReactNode {
  const query = useRead('GET /api/admin/coaching-log');
  const { lines = [] } = query.data ?? {};
  const actions = (
    <>
      <DialogButton label="Add hours">{(close) => <EntryForm onSaved={close} />}</DialogButton>
      {lines.length > 0 && (
        <ActionButton pendingLabel="Preparing..." onPress={() => saveSheet('coaching-log', icfSheet(lines))}>
          Download CSV
        </ActionButton>
      )}
    </>
  );
  return (
    <>
      <ScreenHeader title="Coaching Log" above="Your own hours, for a credential" actions={actions} />
      <Loaded query={query}>{(log) => <Shown {...log} />}</Loaded>
    </>
  );
}
