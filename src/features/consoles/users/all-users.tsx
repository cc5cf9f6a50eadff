import type { ReactNode } from 'react';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { AddUserButton } from './add-user.tsx';
import { SubscriptionsList } from './subscriptions-list.tsx';
import { UsersList } from './users-list.tsx';

export default function AllUsers(): ReactNode {
  const [tab, setTab] = useTab(['users', 'subscriptions']);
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
