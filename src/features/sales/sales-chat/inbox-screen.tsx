import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { Card } from '#ui/card.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { ScoreBadge } from '../leads/score-badge.tsx';
import { StaffChat } from './staff-chat.tsx';
import { StatusBadge } from './status-badge.tsx';
import { UnansweredList, type AnswerForm } from './unanswered-list.tsx';

const REFRESH_EVERY = 20_000;

const COLUMNS: Column<Reply<'GET /api/admin/chats'>['items'][number]>[] = [
  {
    heading: 'Chat',
    cell: ({ id, email, lastAsked }) => (
      <TwoLines
        first={
          <a href={paths.adminChat(id)} className="link">
            {email ?? 'Visitor'}
          </a>
        }
        second={lastAsked}
      />
    ),
  },
  { heading: 'Status', cell: (chat) => <StatusBadge {...chat} /> },
  { heading: 'Score', cell: ({ score }) => <ScoreBadge score={score} /> },
  {
    heading: 'Latest',
    cell: ({ updatedAt }) => <span className="whitespace-nowrap">{formatMoment(updatedAt)}</span>,
  },
];

interface Props {
  AnswerForm: AnswerForm;
}

export function InboxScreen(props: Props): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <StaffChat key={id} id={id} /> : <Inbox {...props} />;
}

function Inbox({ AnswerForm }: Props): ReactNode {
  const [tab, setTab] = useTab(['chats', 'unanswered']);
  const unanswered = useRead('GET /api/admin/unanswered-questions', { enabled: tab === 'unanswered' });
  const [show, setShow] = useState<'open' | 'all'>('all');
  const chats = usePages('GET /api/admin/chats', { query: { show }, refetchInterval: REFRESH_EVERY });

  const empty = (
    <Empty title={show === 'open' ? 'Nobody is waiting' : 'No chats yet'}>
      You get an email when a visitor asks for a person.
    </Empty>
  );
  const list = (
    <Card className="grid gap-3">
      <Checkbox
        label="Only those that need a person"
        onChange={({ target }) => setShow(target.checked ? 'open' : 'all')}
      />
      <PagedTable caption="Chats, the latest first" columns={COLUMNS} query={chats} empty={empty} />
    </Card>
  );
  const questions = (
    <Loaded query={unanswered}>{(found) => <UnansweredList {...found} Form={AnswerForm} />}</Loaded>
  );
  return (
    <>
      <ScreenHeader
        title="Sales Chat"
        actions={<RefreshButton query={tab === 'chats' ? chats : unanswered} />}
      />
      <Tabs
        label="Sales chat"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'chats', label: 'Chats', panel: list },
          { id: 'unanswered', label: 'Unanswered questions', panel: tab === 'unanswered' && questions },
        ]}
      />
    </>
  );
}
