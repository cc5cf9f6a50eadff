import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { TickRow } from '#ui/tick-row.tsx';
import { ActivityTypeLabel } from './activity-type.tsx';
import { saveActivity, type PracticeDay } from './save-activity.ts';

interface Props {
  today: PracticeDay;
  /** On the practice screen each has its description, and opens on a page of its own. Elsewhere it opens on Today. */
  described?: boolean;
}

export function ActivityList({ today, described = false }: Props): ReactNode {
  return (
    <ul className={described ? 'divide-y *:items-start *:py-1.5' : 'divide-y lg:*:py-1'}>
      {today.activities.map((activity) => {
        const { id, title, description, type, minutes, completed, response, movedFrom } = activity;
        const note = (
          <>
            {described && <span className="my-1 block text-[0.9375rem]">{description}</span>}
            <ActivityTypeLabel type={type} /> · {minutes} min
            {described && movedFrom && ' · Back from a lighter day'}
            {response && ' · Response saved'}
          </>
        );
        return (
          <TickRow
            key={id}
            title={title}
            note={note}
            done={completed}
            href={described ? paths.activity(id) : paths.step(id)}
            locked={today.locked}
            isBrief={!described}
            onTick={(done) => saveActivity(today, activity, done)}
          />
        );
      })}
    </ul>
  );
}
