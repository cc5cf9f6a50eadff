import { lazy, type ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { TrialRequests } from '#features/members/public.ts';
import { offeredTabs, useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { StaffEvents } from './events/staff-events.tsx';

const StaffGroups = lazy(() => import('./mastermind/staff-groups.tsx'));
const Moderation = lazy(() => import('./community/moderation.tsx'));

const TABS = offeredTabs(['events', 'groups', 'community', 'trials'], {
  events: 'events',
  groups: 'mastermind',
  community: 'community',
});

const TITLE = TABS.length > 1 ? 'Events and Groups' : 'Trial Requests';

export default function ProgrammeScreen(): ReactNode {
  const [tab, setTab] = useTab(TABS);
  return (
    <>
      <ScreenHeader title={TITLE} />
      <Tabs
        label={spell`Programme`}
        selected={tab}
        only={TABS}
        onSelect={setTab}
        tabs={[
          { id: 'events', label: 'Events', panel: tab === 'events' && <StaffEvents /> },
          { id: 'groups', label: 'Groups', panel: tab === 'groups' && <StaffGroups /> },
          { id: 'community', label: 'Community', panel: tab === 'community' && <Moderation /> },
          { id: 'trials', label: 'Trials', panel: tab === 'trials' && <TrialRequests /> },
        ]}
      />
    </>
  );
}
