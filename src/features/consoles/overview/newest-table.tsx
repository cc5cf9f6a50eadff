import type { ReactNode } from 'react';
import { LeadsTable, useLeads } from '#features/sales/public.ts';
import { UsersTable, useUsers } from '../users/users-table.tsx';

const NEWEST = { limit: 5 };

function NewestMembers(): ReactNode {
  return <UsersTable users={useUsers(NEWEST)} />;
}

function NewestLeads(): ReactNode {
  return <LeadsTable leads={useLeads(NEWEST)} />;
}

export default function NewestTable({ of }: { of: 'member' | 'lead' }): ReactNode {
  return of === 'member' ? <NewestMembers /> : <NewestLeads />;
}
