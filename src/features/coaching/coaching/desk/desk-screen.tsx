import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Loading } from '#ui/states.tsx';

const ClientPage = lazy(() => import('./client-page.tsx'));
const ClientSession = lazy(() => import('../../sessions/client-session.tsx'));
const DeskToday = lazy(() => import('./desk-today.tsx'));

export default function DeskScreen(): ReactNode {
  const [query] = useSearchParams();
  const [id, sessionId] = [query.get('id'), query.get('session')];
  const client =
    id &&
    (sessionId ? <ClientSession key={sessionId} {...{ id, sessionId }} /> : <ClientPage key={id} id={id} />);
  return <Suspense fallback={<Loading />}>{client || <DeskToday />}</Suspense>;
}
