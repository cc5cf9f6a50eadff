import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';

const UserDetail = lazy(() => import('./user-detail.tsx'));
const AllUsers = lazy(() => import('./all-users.tsx'));

export default function UsersScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <UserDetail id={id} /> : <AllUsers />;
}
