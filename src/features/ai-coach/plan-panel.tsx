import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { LapsedNotice } from '../account/public.ts';
import { Generating, Generator } from './generator.tsx';
import { ModelNotice } from './model-notice.tsx';
import { PlanSheet } from './plan-sheet.tsx';
import { usePlan, type PlanView } from './queries.ts';

export function PlanPanel(): ReactNode {
  return (
    <Loaded query={usePlan()}>
      {(view) => (
        <div className="grid gap-5">
          {view.locked && <LapsedNotice />}
          <PlanState {...view} />
        </div>
      )}
    </Loaded>
  );
}

function PlanState({
  plan,
  standing,
  stage,
  locked,
  needsNotice,
  model,
  usesModel,
  suggested,
}: PlanView): ReactNode {
  if (plan) return <PlanSheet plan={plan} standing={standing} locked={locked} />;
  if (stage) return <Generating stage={stage} usesModel={usesModel} />;
  if (locked) return null;
  if (!needsNotice) return <Generator suggested={suggested} />;
  return (
    <Card>
      <ModelNotice model={model} />
    </Card>
  );
}
