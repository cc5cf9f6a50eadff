import { useStore } from '@nanostores/react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { $session } from '#lib/session/session.ts';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { LapsedNotice } from '../account/public.ts';
import { draftsOf } from './drafts.ts';
import { Editor } from './editor.tsx';
import { PastEntries } from './past-entries.tsx';

function link(href: string, label: string): ReactNode {
  return (
    <a href={href} className="link">
      {label}
    </a>
  );
}

export function Journal(): ReactNode {
  const session = useStore($session);
  const memberId = session.status === 'signed-in' ? session.id : '';
  const date = useSearchParams()[0].get('date') ?? undefined;
  const [opening, setOpening] = useState(0);
  // Never from the cache: an editor must start from the latest revision, and then it owns the text.
  const entry = useQuery({
    queryKey: ['journal-entry', date, opening],
    queryFn: () => api('GET /api/journal/entry', { query: { date } }),
    gcTime: 0,
    staleTime: Infinity,
  });

  return (
    <div className="grid items-start gap-5 xl:grid-cols-[3fr_2fr]">
      <Loaded query={entry}>
        {(found) => (
          <div className="grid min-w-0 gap-5">
            {found.locked && <LapsedNotice />}
            {found.date !== found.today && (
              <Notice kind="info" action={link(paths.journal, 'Back to today')}>
                This is an earlier entry.
              </Notice>
            )}
            {Object.keys(draftsOf(memberId).get() ?? {})
              .filter((unsent) => unsent !== found.date)
              .map((unsent) => (
                <Notice key={unsent} kind="warning" action={link(paths.journalOn(unsent), 'Open it')}>
                  This device holds text from {formatDate(unsent)} that may not have been saved.
                </Notice>
              ))}
            <Editor
              key={`${found.date} ${opening}`}
              memberId={memberId}
              entry={found}
              onReopen={() => setOpening(opening + 1)}
            />
          </div>
        )}
      </Loaded>
      <PastEntries />
    </div>
  );
}
