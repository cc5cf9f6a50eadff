import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';
import { NoticeIcon } from '#ui/notice.tsx';

export function Notifications({
  query: { data, error },
}: {
  query: UseQueryResult<Reply<'GET /api/admin/notifications'>>;
}): ReactNode {
  return (
    <section aria-label="Notifications" className="rounded-card bg-wash px-5 py-4 text-[0.9375rem] sm:px-6">
      {!data ? (
        <p role="status" className="text-muted">
          {error ? `Notifications could not be loaded. ${error.message}` : 'Looking for what needs attention'}
        </p>
      ) : data.notifications.length === 0 ? (
        <p className="flex gap-3 text-muted">
          <NoticeIcon kind="success" /> Nothing needs your attention.
        </p>
      ) : (
        <>
          <h2 className="mb-2.5 font-sans type-label text-muted">Needs your attention</h2>
          <ul className="flex gap-x-8 gap-y-2.5 max-sm:flex-col sm:flex-wrap">
            {data.notifications.map(({ text, href }) => (
              <li key={text} className="flex gap-2.5">
                <NoticeIcon kind="warning" />
                {href ? (
                  <a href={href} className="link">
                    {text}
                  </a>
                ) : (
                  text
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
