import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Fold } from '#ui/fold.tsx';
import { Lines } from './lines.tsx';
import { usePlan } from './queries.ts';

/** What an active plan asks of today and of this week. Without one, or once access has ended, nothing. */
export function FromPlanToday(): ReactNode {
  const { standing, locked } = usePlan().data ?? {};
  if (!standing || standing.finished || locked) return null;
  return (
    <Fold title="From your plan" aside={`Day ${standing.day} of 90`}>
      <div className="grid gap-4">
        {Object.entries({ Today: standing.actions, 'This week': standing.goals }).map(
          ([title, checklist]) => (
            <Lines
              key={title}
              title={title}
              lines={checklist.items.map(({ text }) => text)}
              checklist={checklist}
            />
          ),
        )}
        <a href={paths.aiPlan} className="justify-self-start link">
          {standing.weekToReview ? `Review week ${standing.weekToReview}` : 'See the whole plan'}
        </a>
      </div>
    </Fold>
  );
}
