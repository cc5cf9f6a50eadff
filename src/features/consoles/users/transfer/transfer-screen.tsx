import type { ReactNode } from 'react';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { ExportPanel } from './export-panel.tsx';
import { ImportPanel } from './import-panel.tsx';

export default function TransferScreen(): ReactNode {
  const [tab, setTab] = useTab(['import', 'export']);
  return (
    <>
      <ScreenHeader title="Import and Export" />
      <Tabs
        label="Import and export"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'import', label: 'Import', panel: <ImportPanel /> },
          { id: 'export', label: 'Export', panel: <ExportPanel /> },
        ]}
      />
    </>
  );
}
