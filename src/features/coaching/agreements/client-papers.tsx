import type { ReactNode } from 'react';
import { ClientReports } from '../sponsor-report/client-reports.tsx';
import { ClientAgreements } from './agreements-cards.tsx';

export default function ClientPapers({ id }: { id: string }): ReactNode {
  return (
    <>
      <ClientAgreements id={id} />
      <ClientReports id={id} />
    </>
  );
}
