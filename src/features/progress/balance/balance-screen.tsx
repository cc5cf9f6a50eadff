import { lazy, type ReactNode } from 'react';
import { NAMES } from '#business';
import { capitalise } from '#domain/text/words.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { Badge } from '#ui/badge.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';

const Overview = lazy(async () => ({ default: (await import('./summaries.tsx')).Overview }));
const Progress = lazy(async () => ({ default: (await import('./summaries.tsx')).Progress }));
const Journal = lazy(async () => ({ default: (await import('../journal/journal.tsx')).Journal }));
const OutcomeTracker = lazy(async () => ({
  default: (await import('../outcomes/outcome-tracker.tsx')).OutcomeTracker,
}));

const TABS = ['overview', 'journal', 'outcomes', 'progress'] as const;

/** It asks for itself, so that opening its tab picks up what was saved on another. */
function Summary({ View }: { View: typeof Overview }): ReactNode {
  const query = useRead('GET /api/kokoro');
  return <Loaded query={query}>{(kokoro) => <View {...kokoro} />}</Loaded>;
}

export default function BalanceScreen(): ReactNode {
  const [tab, setTab] = useTab(TABS);
  const { data } = useRead('GET /api/kokoro');
  const panels = {
    overview: <Summary View={Overview} />,
    journal: <Journal />,
    outcomes: <OutcomeTracker />,
    progress: <Summary View={Progress} />,
  };
  return (
    <>
      <ScreenHeader
        title={NAMES.kokoro}
        above={data ? `Day ${data.day} of Transformation` : '\u00A0'}
        actions={data && <Badge tone="mind">{data.planName}</Badge>}
      />
      <Tabs
        label={NAMES.kokoro}
        selected={tab}
        onSelect={setTab}
        tabs={TABS.map((id) => ({
          id,
          label: capitalise(id),
          panel: id === tab && panels[id],
        }))}
      />
    </>
  );
}
