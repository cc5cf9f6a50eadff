import { useState, type ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { SessionList, type Session } from './session-list.tsx';

type Page = Reply<'GET /api/sessions/earlier'>;

interface Props {
  of: { sessions: Session[]; earlierSessions: string | null };
  timeZone: string;
  pageOf: (id: string) => string;
  readPage: (cursor: string) => Promise<Page>;
  /** What stands beside each. Left out, it is whether they came. */
  children?: (session: Session) => ReactNode;
}

function cameOrNot({ attendance }: Session): ReactNode {
  if (!attendance) return null;
  return (
    <span>
      <Badge tone={attendance === 'attended' ? 'good' : 'caution'}>
        {attendance === 'attended' ? 'Attended' : 'Missed'}
      </Badge>
    </span>
  );
}

export function PastSessions({ of, readPage, children = cameOrNot, ...list }: Props): ReactNode {
  const [pages, setPages] = useState<Page[]>([]);
  const cursor = pages.length > 0 ? pages.at(-1)?.nextCursor : of.earlierSessions;
  const all = [...of.sessions, ...pages.flatMap(({ items }) => items)];
  return (
    <>
      <SessionList title="Past sessions" sessions={all.filter(({ isOver }) => isOver)} {...list}>
        {children}
      </SessionList>
      {cursor && (
        <ActionButton
          variant="secondary"
          className="justify-self-center"
          pendingLabel="Loading..."
          onPress={async () => setPages([...pages, await readPage(cursor)])}
        >
          Show earlier sessions
        </ActionButton>
      )}
    </>
  );
}
