import { lazy, type ReactNode } from 'react';
import { Journal } from '#features/progress/journal/journal.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';

const OfflineLine = lazy(() => import('#features/consoles/dashboard/offline-line.tsx'));

export default function JournalScreen(): ReactNode {
  return (
    <>
      <ScreenHeader title="Journal" />
      <Journal whenOffline={<OfflineLine />} />
    </>
  );
}
