import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { BackLink } from '#ui/back-link.tsx';
import { Loading } from '#ui/states.tsx';

const Overview = lazy(() => import('./overview.tsx'));

/** Each is opened by `?NAME=ID`. A step's page goes by its kind. */
const PAGES: Record<string, ComponentType<{ id: string }>> = {
  feedback: lazy(() => import('../three-sixty/round-page.tsx')),
  form: lazy(() => import('../forms/form-page.tsx')),
  agreement: lazy(() => import('../agreements/agreement-page.tsx')),
  report: lazy(() => import('../sponsor-report/own-report.tsx')),
  closing: lazy(() => import('../proof/closing-page.tsx')),
};

export default function EngagementScreen(): ReactNode {
  const [query] = useSearchParams();
  const [name = '', Page] = Object.entries(PAGES).find(([name]) => query.get(name)) ?? [];
  const id = query.get(name) ?? '';
  return (
    <>
      {Page && <BackLink href={paths.engagement}>Your engagement</BackLink>}
      <Suspense fallback={<Loading />}>{Page ? <Page key={id} id={id} /> : <Overview />}</Suspense>
    </>
  );
}
