import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { ACTIVITY_TYPES, PILLAR_OF_TYPE } from '#domain/progress/practice/activity-types.ts';
import { plural } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { Bars } from '#ui/charts/bars.tsx';
import { Fold } from '#ui/fold.tsx';
import { Tick } from '#ui/tick.tsx';
import type { Today } from './queries.ts';

export function BreakdownCard({ doneByType }: Pick<Today, 'doneByType'>): ReactNode {
  const total = Object.values(doneByType).reduce((sum, count) => sum + count, 0);
  const bars = ACTIVITY_TYPES.map((type) => {
    const percent = Math.round((100 * doneByType[type]) / total);
    return { label: capitalise(type), percent, text: `${percent}%`, tone: PILLAR_OF_TYPE[type] };
  });
  return (
    <Fold title="Activity stats" aside={plural(total, 'activity', 'activities')}>
      {total > 0 ? (
        <Bars bars={bars} />
      ) : (
        <p className="text-muted">{spell`Tick your first activity, and you will see here where your effort goes.`}</p>
      )}
    </Fold>
  );
}

export function AchievementsCard({ achievements }: Pick<Today, 'achievements'>): ReactNode {
  return (
    <Fold title="Achievements">
      <ul className="grid gap-3">
        {achievements.map(({ title, about, have, need }) => (
          <li key={title} className="flex items-center gap-3">
            <Tick done={have >= need} />
            <div>
              <p className="leading-snug font-medium">{title}</p>
              <p className="text-sm text-muted">
                {have >= need ? 'Earned' : have > 0 ? `In Progress, ${have} of ${need}` : about}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
