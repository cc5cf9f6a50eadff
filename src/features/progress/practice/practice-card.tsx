import type { ReactNode } from 'react';
import { percentComplete } from '#domain/progress/practice/progress.ts';
import { Card } from '#ui/card.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { ActivityList } from './activity-list.tsx';
import type { PracticeDay } from './save-activity.ts';

interface Props {
  today: PracticeDay & { resting: boolean };
  /** Above the activities, as `children` are under them. */
  note?: ReactNode;
  children?: ReactNode;
}

export function PracticeCard({ today, note, children }: Props): ReactNode {
  const percent = percentComplete(today.activities);
  return (
    <Card
      title="Daily Practice"
      aside={today.resting ? 'Rest day' : `${percent}% Complete`}
      className="max-sm:py-4 max-sm:*:first:mb-2.5"
    >
      {note}
      <div className="mb-1.5">
        <ProgressBar label="Today’s practice" percent={percent} />
      </div>
      <ActivityList today={today} />
      {children}
    </Card>
  );
}
