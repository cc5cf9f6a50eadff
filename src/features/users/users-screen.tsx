import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { UsersTable, useUsers } from './users-table.tsx';

export default function UsersScreen(): ReactNode {
  const users = useUsers();
  return (
    <>
      <ScreenHeader title="Users" actions={<RefreshButton query={users} />} />
      <Card>
        <UsersTable users={users} />
      </Card>
    </>
  );
}
