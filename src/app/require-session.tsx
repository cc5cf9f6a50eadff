import { useStore } from '@nanostores/react';
import { Fragment, useEffect, type ReactNode } from 'react';
import { paths, withReturn } from '#domain/site/paths.ts';
import { queryClient } from '#lib/api/query-client.ts';
import { $session } from '#lib/session/session.ts';
import { Failed, Loading } from '#ui/states.tsx';

// One person's data must never be shown to the next, even when the change happens in another tab.
if (!import.meta.env.SSR) {
  $session.listen((session, before) => {
    if (before?.status === 'signed-in' && (session.status !== 'signed-in' || session.id !== before.id))
      queryClient.clear();
  });
}

export function RequireSession({
  signInPath,
  children,
}: {
  signInPath: string;
  children: ReactNode;
}): ReactNode {
  const session = useStore($session, { ssr: 'initial' });

  useEffect(() => {
    if (session.status !== 'signed-out') return;
    // The demo is made of the member's components, whose links lead here. Its visitor has no account yet.
    const wayIn = document.referrer === location.origin + paths.demo ? paths.startTrial : signInPath;
    location.replace(withReturn(wayIn, location.pathname + location.search));
  }, [session.status, signInPath]);

  if (session.status === 'failed') return <Failed error={session.error} onRetry={() => location.reload()} />;
  return session.status === 'signed-in' ? <Fragment key={session.id}>{children}</Fragment> : <Loading />;
}
