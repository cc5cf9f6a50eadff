import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';

const Groups = lazy(() => import('./groups.tsx'));
const GroupRoom = lazy(() => import('./group-room.tsx'));

export default function MastermindScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <GroupRoom key={id} id={id} /> : <Groups />;
}
