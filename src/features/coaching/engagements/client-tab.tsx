import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Loading } from '#ui/states.tsx';

const ClientEngagement = lazy(() => import('./client-engagement.tsx'));

/** Each is opened by `&NAME=ID`. A step's page goes by its kind. */
const PAGES: Record<string, ComponentType<{ clientId: string; id: string }>> = {
  feedback: lazy(() => import('../three-sixty/client-round.tsx')),
  form: lazy(() => import('../forms/client-form.tsx')),
  agreement: lazy(() => import('../agreements/client-agreement.tsx')),
};

export default function ClientTab({ clientId }: { clientId: string }): ReactNode {
  const [query] = useSearchParams();
  const [name = '', Page] = Object.entries(PAGES).find(([name]) => query.get(name)) ?? [];
  const id = query.get(name) ?? '';
  return (
    <Suspense fallback={<Loading />}>
      {Page && <BackLink href={paths.adminClient(clientId, 'engagement')}>The engagement</BackLink>}
      {Page ? <Page key={id} clientId={clientId} id={id} /> : <ClientEngagement id={clientId} />}
    </Suspense>
  );
}
