import { lazy, useState, type ReactNode } from 'react';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';

/** What can be moved in. Each belongs to its own area, and so they meet here. */
const SOURCES = {
  blog: { label: 'Blog', Panel: lazy(() => import('#features/publishing/move-in/blog-tab.tsx')) },
  list: {
    label: 'Email list',
    Panel: lazy(() => import('#features/consoles/users/transfer/list-panel.tsx')),
  },
  stripe: {
    label: 'Stripe',
    Panel: lazy(() => import('#features/consoles/users/transfer/stripe-panel.tsx')),
  },
};

type Source = keyof typeof SOURCES;

const IDS = Object.keys(SOURCES) as [Source];

export default function MoveIn(): ReactNode {
  const [tab, setTab] = useTab(IDS);
  // A tab loads when it is first chosen, and then stays, since its import may be running.
  const [left, setLeft] = useState<Source[]>([]);
  return (
    <>
      <ScreenHeader title="Move In" />
      <Tabs
        label="What to move in"
        selected={tab}
        onSelect={(id) => {
          setLeft([...left, tab]);
          setTab(id);
        }}
        tabs={IDS.map((id) => {
          const { label, Panel } = SOURCES[id];
          return { id, label, panel: [tab, ...left].includes(id) && <Panel /> };
        })}
      />
    </>
  );
}
