import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useToday } from '#features/progress/practice/queries.ts';
import { Loaded } from '#ui/states.tsx';

const ActivityDetail = lazy(() => import('#features/progress/practice/activity-detail.tsx'));
const PracticeWithCards = lazy(() => import('./practice-with-cards.tsx'));

export default function PracticeScreen(): ReactNode {
  const [query] = useSearchParams();
  return (
    <Loaded query={useToday()}>
      {(today) => {
        const open = today.activities.find(({ id }) => id === query.get('id'));
        return open ? (
          <ActivityDetail key={`${today.today} ${open.id}`} today={today} activity={open} />
        ) : (
          <PracticeWithCards today={today} />
        );
      }}
    </Loaded>
  );
}
