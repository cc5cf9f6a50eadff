import type { ReactNode } from 'react';
import { Sessions, type useSessions } from '#features/calendar/public.ts';
import { Loaded } from '#ui/states.tsx';
import { DoneActions } from './done-actions.tsx';
import { FromCoachToday } from './from-coach.tsx';

export default function SessionsTab({ standing }: { standing: ReturnType<typeof useSessions> }): ReactNode {
  return (
    <div className="grid gap-5">
      <FromCoachToday />
      <Loaded query={standing}>{(found) => <Sessions standing={found} />}</Loaded>
      <DoneActions />
    </div>
  );
}
