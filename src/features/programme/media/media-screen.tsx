import type { ReactNode } from 'react';
import { Locked } from '#features/members/public.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { KitPanel } from './kit-panel.tsx';
import { ListingCard } from './listing-card.tsx';

export default function MediaScreen(): ReactNode {
  const [tab, setTab] = useTab(['board', 'applications', 'kit']);
  const access = useRead('GET /api/media');
  return (
    <>
      <ScreenHeader title="Media & PR" above="Stages, shows and pages that want a guest" />
      <Loaded query={access}>
        {({ locked }) =>
          locked ? (
            <div className="grid gap-5">
              <Locked benefit="media">
                Apply for the podcasts, articles and stages that we hear about, and send editors a one-page
                media kit made from your profile and positioning.
              </Locked>
              <Applications locked empty={null} />
            </div>
          ) : (
            <Tabs
              label="Media and PR"
              selected={tab}
              onSelect={setTab}
              tabs={[
                { id: 'board', label: 'Opportunities', panel: <Board /> },
                {
                  id: 'applications',
                  label: 'Applications',
                  panel: (
                    <Applications
                      empty={
                        <Empty title="No applications yet">
                          Apply for an opportunity, and follow the decision here.
                        </Empty>
                      }
                    />
                  ),
                },
                { id: 'kit', label: 'Media Kit', panel: <KitPanel /> },
              ]}
            />
          )
        }
      </Loaded>
    </>
  );
}

function Board(): ReactNode {
  const query = usePages('GET /api/media/opportunities');
  const empty = (
    <Empty title="Nothing is open just now">
      Use the time to finish your media kit, so that it is ready to send.
    </Empty>
  );
  return (
    <Paged query={query} empty={empty}>
      {(rows) => (
        <Few first={4}>
          {rows.map((listing) => (
            <ListingCard key={listing.id} listing={listing} />
          ))}
        </Few>
      )}
    </Paged>
  );
}

function Applications({ locked, empty }: { locked?: boolean; empty: ReactNode }): ReactNode {
  const query = usePages('GET /api/media/applications');
  return (
    <Paged query={query} empty={empty}>
      {(rows) => (
        <Few first={4}>
          {rows.map((listing) => (
            <ListingCard key={listing.id} listing={listing} locked={locked} />
          ))}
        </Few>
      )}
    </Paged>
  );
}
