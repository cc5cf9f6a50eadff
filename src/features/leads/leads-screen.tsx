import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { LeadsTable, useLeads } from './leads-table.tsx';

export default function LeadsScreen(): ReactNode {
  const leads = useLeads();
  return (
    <>
      <ScreenHeader title="Leads" actions={<RefreshButton query={leads} />} />
      <Card>
        <LeadsTable leads={leads} />
      </Card>
    </>
  );
}
