import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Loading } from '#ui/states.tsx';

const ClientPage = lazy(() => import('./client-page.tsx'));
const DeskToday = lazy(() => import('./desk-today.tsx'));

export default function DeskScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return <Suspense fallback={<Loading />}>{id ? <ClientPage key={id} id={id} /> : <DeskToday />}</Suspense>;
}
