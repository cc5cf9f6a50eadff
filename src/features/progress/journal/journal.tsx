import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { api, hasCode } from '#lib/api/api.ts';
import { keptDrafts } from '#lib/drafts/kept.ts';
import { sendLeft } from '#lib/drafts/send-left.ts';
import { sendWaiting } from '#lib/outbox/outbox.ts';
import { Notice } from '#ui/notice.tsx';
import { Loaded } from '#ui/states.tsx';
import { Editor } from './editor.tsx';
import { PastEntries } from './past-entries.tsx';
import { $today, entrySaver } from './saver.ts';

/** `whenOffline` stands in for the editor while the entry cannot be fetched. */
export function Journal({ whenOffline }: { whenOffline?: ReactNode }): ReactNode {
  const date = useSearchParams()[0].get('date') ?? undefined;
  const [opening, setOpening] = useState(0);
  // Never from the cache: an editor must start from the latest revision, and then it owns the text.
  const opened = useQuery({
    queryKey: ['GET /api/journal/entry', date, opening],
    async queryFn() {
      await sendWaiting();
      const left = await sendLeft(entrySaver);
      const entry = await api('GET /api/journal/entry', { query: { date } });
      $today.set(entry.today);
      return { entry, left };
    },
    gcTime: 0,
    staleTime: 'static',
  });

  const { refetch } = opened;
  const isCutOff = !opened.data && hasCode(opened.error, 'unavailable');
  useEffect(() => {
    if (!isCutOff) return undefined;
    const tryAgain = (): void => void refetch();
    addEventListener('online', tryAgain);
    return () => removeEventListener('online', tryAgain);
  }, [isCutOff, refetch]);

  if (whenOffline && !date && isCutOff) return whenOffline;
  return (
    <div className="grid items-start gap-5 xl:grid-cols-[3fr_2fr]">
      <Loaded query={opened}>
        {({ entry, left }) => (
          <div className="grid min-w-0 gap-5">
            {entry.locked && <LapsedNotice />}
            {keptDrafts().some(({ name }) => name === 'line') && (
              <Notice
                kind="warning"
                action={
                  <a href={paths.step('journal')} className="link">
                    Open it
                  </a>
                }
              >
                A line that you began on this device has not been added yet.
              </Notice>
            )}
            {left
              .filter(({ id }) => id !== entry.date)
              .map(({ id, at, href }) => (
                <Notice
                  key={at}
                  kind="warning"
                  action={
                    <a href={href} className="link">
                      Open it
                    </a>
                  }
                >
                  This device holds text from {formatDate(id)} that may not have been saved.
                </Notice>
              ))}
            <Editor
              key={`${entry.date} ${opening}`}
              entry={entry}
              left={left.find(({ id }) => id === entry.date)}
              followsToday={!date}
              onReopen={() => setOpening(opening + 1)}
            />
          </div>
        )}
      </Loaded>
      <PastEntries />
    </div>
  );
}
