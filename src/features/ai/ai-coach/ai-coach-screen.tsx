import { lazy, type ReactNode } from 'react';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { Insights } from './insights.tsx';
import { PlanPanel } from './plan-panel.tsx';

const ChatPage = lazy(() => import('../assistant/chat-page.tsx'));
const Knowledge = lazy(() => import('./knowledge.tsx'));

export default function AiCoachScreen(): ReactNode {
  const [tab, setTab] = useTab(['insights', 'chat', 'plan', 'knowledge']);
  return (
    <>
      <ScreenHeader title="AI Coaching Engine" above="Advice and a plan, from your own records" />
      <Tabs
        label="AI Coaching Engine"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'insights', label: 'Insights', panel: <Insights /> },
          { id: 'chat', label: 'Talk', panel: tab === 'chat' && <ChatPage /> },
          { id: 'plan', label: '90-day plan', panel: tab === 'plan' && <PlanPanel /> },
          { id: 'knowledge', label: 'What it knows', panel: tab === 'knowledge' && <Knowledge /> },
        ]}
      />
    </>
  );
}
