import type { ReactNode } from 'react';
import { ApprovalNotice, Locked } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Few } from '#ui/few.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { GroupCard } from './group-card.tsx';

export default function Groups(): ReactNode {
  const listing = useRead('GET /api/groups');
  return (
    <>
      <ScreenHeader title="Mastermind Groups" above="A few peers, an hour a week, in confidence" />
      <Loaded query={listing}>
        {({ locked, approval, groups, timeZone }) => (
          <div className="grid gap-5">
            {locked ? (
              <Locked benefit="executiveMastermind">
                <p>
                  Bring one live problem each week to people who carry what you carry, and keep talking in
                  between.
                </p>
              </Locked>
            ) : (
              <ApprovalNotice approval={approval} />
            )}
            {groups.length === 0 && !locked && (
              <Empty title="No groups are open just now">
                The next one appears here as soon as it has a meeting time.
              </Empty>
            )}
            <div className="grid gap-5 md:grid-cols-2">
              <Few first={4}>
                {groups.map((group) => (
                  <GroupCard
                    key={group.id}
                    group={group}
                    timeZone={timeZone}
                    isApproved={approval === 'approved'}
                  />
                ))}
              </Few>
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}
