import { lazy, Suspense, type ReactNode } from 'react';
import { LapsedNotice } from '#features/members/public.ts';
import { Loaded, Loading } from '#ui/states.tsx';
import { usePlan } from './queries.ts';

// A member sees one or the other.
const PlanSheet = lazy(() => import('./plan-sheet.tsx'));
const BeforePlan = lazy(() => import('./generator.tsx'));

export function PlanPanel(): ReactNode {
  return (
    <Loaded query={usePlan()}>
      {(view) => (
        <div className="grid gap-5">
          {view.locked && <LapsedNotice />}
          <Suspense fallback={<Loading />}>
            {view.plan ? (
              <PlanSheet plan={view.plan} standing={view.standing} locked={view.locked} />
            ) : (
              <BeforePlan {...view} />
            )}
          </Suspense>
        </div>
      )}
    </Loaded>
  );
}
