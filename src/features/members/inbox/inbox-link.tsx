import { useStore } from '@nanostores/react';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { $unread } from './unread.ts';

export function InboxLink(): ReactNode {
  const unread = useStore($unread, { ssr: 'initial' });
  return (
    <a href={paths.inbox} className="tool">
      <Bell size={20} /> <span className="max-lg:sr-only">Inbox</span>{' '}
      {unread > 0 && (
        <span className="min-w-4.5 rounded-full bg-accent px-1 text-center text-xs leading-4.5 font-semibold text-paper max-lg:absolute max-lg:top-1 max-lg:right-0 lg:ml-auto">
          {unread} <span className="sr-only">unread</span>
        </span>
      )}
    </a>
  );
}
