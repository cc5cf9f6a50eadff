import { useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { useTab } from '#lib/use-tab.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Card } from '#ui/card.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { StatusBadge } from '../account/public.ts';
import { ClientBrief } from '../brief/public.ts';
import { Conversation } from '../conversation/public.ts';
import { ClientOverview } from './client-overview.tsx';
import { ExerciseAnswers } from './exercise-answers.tsx';
import { Notes } from './notes.tsx';
import { SharedWriting } from './shared-writing.tsx';

export default function ClientPage({ id }: { id: string }): ReactNode {
  const [tab, setTab] = useTab(['overview', 'brief', 'messages', 'shared', 'answers', 'notes'], { id });
  // Nothing of a client is kept once the page is left, so a withdrawn consent shows at once.
  const client = useQuery({
    queryKey: ['client', id],
    queryFn: () => api('GET /api/admin/clients/{id}', { params: { id } }),
    gcTime: 0,
  });
  // A line of the brief links to the card that it came from.
  const card = useSearchParams()[0].get('card');
  useEffect(() => {
    if (card)
      document
        .querySelector(`section[aria-label="${CSS.escape(card)}"]`)
        ?.scrollIntoView({ block: 'center' });
  }, [card, client.isSuccess]);
  const { name = 'Client', membership, lastActiveAt = '', timeZone = '' } = client.data ?? {};
  return (
    <>
      <BackLink href={paths.adminClients}>Coach’s desk</BackLink>
      <ScreenHeader
        title={name}
        above={
          membership &&
          `${membership.planName} · ${timeZone.replaceAll('_', ' ')} · last active ${formatDay(lastActiveAt)}`
        }
        actions={membership && <StatusBadge status={membership.status} />}
      />
      <Loaded query={client}>
        {(found) => (
          <div className="max-sm:**:[[role=tab]]:basis-1/4">
            <Tabs
              label="Client"
              selected={tab}
              onSelect={setTab}
              tabs={[
                { id: 'overview', label: 'Overview', panel: <ClientOverview client={found} /> },
                { id: 'brief', label: 'Brief', panel: tab === 'brief' && <ClientBrief id={id} /> },
                { id: 'messages', label: 'Messages', panel: tab === 'messages' && <Messages id={id} /> },
                { id: 'shared', label: 'Shared', panel: tab === 'shared' && <SharedWriting id={id} /> },
                {
                  id: 'answers',
                  label: 'Exercises',
                  panel: tab === 'answers' && <ExerciseAnswers id={id} />,
                },
                { id: 'notes', label: 'Notes', panel: tab === 'notes' && <Notes id={id} /> },
              ]}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}

function Messages({ id }: { id: string }): ReactNode {
  const params = { id };
  const markSeen = useCallback(
    () => api('POST /api/admin/clients/{id}/messages/seen', { params: { id } }),
    [id],
  );
  return (
    <Card>
      <Conversation
        name={id}
        empty="You have not written to each other yet."
        readPage={(cursor) => api('GET /api/admin/clients/{id}/messages', { params, query: { cursor } })}
        send={(body) => api('POST /api/admin/clients/{id}/messages', { params, body })}
        onSeen={markSeen}
      />
    </Card>
  );
}
