import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatMoney, UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { useCoaches } from './use-coaches.ts';

type Entry = Reply<'GET /api/admin/audit'>['items'][number];

const SCREENS: Record<string, { noun: string; href: (id: string) => string }> = {
  members: { noun: 'Member', href: paths.adminUser },
  billingAccounts: { noun: 'Member', href: paths.adminUser },
  masteryOffers: { noun: 'Member', href: paths.adminUser },
  leads: { noun: 'Lead', href: paths.adminLead },
  mediaOpportunities: { noun: 'Opportunity', href: paths.adminOpportunity },
  salesChats: { noun: 'Chat', href: paths.adminChat },
};

/** `member.trial-extended` and `staffInvitations` become words, so a new action needs no entry here. */
function inWords(code: string): string {
  return code
    .replace('.', ': ')
    .replace(/[-_]|(?=[A-Z])/g, ' ')
    .toLowerCase();
}

function describe({ details }: Entry): string {
  const { currency = UNSTATED_CURRENCY, ...rest } = details;
  return Object.entries(rest)
    .map(
      ([name, value]) =>
        `${capitalise(inWords(name))}: ${name === 'amount' ? formatMoney(Number(value), String(currency)) : String(value)}`,
    )
    .join(' · ');
}

function RecordAt({ path }: { path: string }): ReactNode {
  const [collection = '', id = ''] = path.split('/');
  const screen = SCREENS[collection];
  if (!screen || !id) return `${capitalise(inWords(collection))} ${id.slice(0, 8)}`;
  return (
    <a href={screen.href(id)} className="link">
      {screen.noun} {id.slice(0, 8)}
    </a>
  );
}

function Actor({ actor, actorName }: Entry): ReactNode {
  if (actor === 'system' || actor === 'visitor') return capitalise(actor);
  return actorName ?? <RecordAt path={`members/${actor}`} />;
}

const COLUMNS: Column<Entry>[] = [
  {
    heading: 'Action',
    cell: (entry) => <TwoLines first={capitalise(inWords(entry.action))} second={describe(entry)} />,
  },
  { heading: 'By', cell: (entry) => <Actor {...entry} /> },
  { heading: 'To', cell: ({ subject, subjectName }) => subjectName ?? <RecordAt path={subject} /> },
  { heading: 'When', cell: ({ at }) => formatMoment(at) },
];

export default function AuditScreen(): ReactNode {
  const subject = useSearchParams()[0].get('subject') ?? undefined;
  const [actor, setActor] = useState<string>();
  const entries = usePages('GET /api/admin/audit', { query: { actor, subject } });
  const people = useCoaches().data?.coaches ?? [];
  const actors = [
    { value: '', label: 'Anyone' },
    ...people.map(({ id, name }) => ({ value: id, label: name })),
    { value: 'system', label: 'System' },
  ];
  const empty = (
    <Empty title="Nothing recorded">Each change to an account, a plan or the staff is listed here.</Empty>
  );

  return (
    <>
      <ScreenHeader
        title="Audit Log"
        above={subject && <RecordAt path={subject} />}
        actions={
          <>
            {subject && (
              <ButtonLink variant="secondary" href={paths.adminAudit}>
                Show every record
              </ButtonLink>
            )}
            <RefreshButton query={entries} />
          </>
        }
      />
      <Card>
        <div className="mb-6 sm:max-w-xs">
          <Select
            name="actor"
            label="Done by"
            options={actors}
            onChange={({ target }) => setActor(target.value || undefined)}
          />
        </div>
        <PagedTable caption="Actions, newest first" columns={COLUMNS} query={entries} empty={empty} />
      </Card>
    </>
  );
}
