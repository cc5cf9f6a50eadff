import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { AddUserButton } from './add-user.tsx';
import { SubscriptionsList } from './subscriptions-list.tsx';
import { UsersList } from './users-list.tsx';

const UserDetail = lazy(() => import('./user-detail.tsx'));

export default function UsersScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  const [tab, setTab] = useTab(['users', 'subscriptions']);
  if (id) return <UserDetail id={id} />;
  return (
    <>
      <ScreenHeader title="Users" actions={<AddUserButton />} />
      <Tabs
        label="Users"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'users', label: 'Users', panel: <UsersList /> },
          { id: 'subscriptions', label: 'Subscriptions', panel: <SubscriptionsList /> },
        ]}
      />
    </>
  );
}
