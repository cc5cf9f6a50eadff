import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { LapsedNotice } from '#features/members/public.ts';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { DraftList } from './draft-list.tsx';
import { PublishedList } from './published-list.tsx';
import { usePublished } from './queries.ts';
import { StartPost } from './start-post.tsx';

const DraftEditor = lazy(() => import('./draft-editor.tsx'));

export default function PostsScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  const [tab, setTab] = useTab(['write', 'drafts', 'published']);
  const query = usePublished();
  if (id)
    return <Loaded query={query}>{(published) => <DraftEditor key={id} id={id} {...published} />}</Loaded>;
  return (
    <>
      <ScreenHeader
        title="Public Voice"
        above="From your journal, in your own words. Nothing posts by itself."
      />
      <Loaded query={query}>
        {(published) => (
          <Tabs
            label="Public voice"
            selected={tab}
            onSelect={setTab}
            tabs={[
              { id: 'write', label: 'Write', panel: published.locked ? <LapsedNotice /> : <StartPost /> },
              { id: 'drafts', label: 'Drafts', panel: tab === 'drafts' && <DraftList /> },
              { id: 'published', label: 'Published', panel: <PublishedList {...published} /> },
            ]}
          />
        )}
      </Loaded>
    </>
  );
}
