import { lazy, Suspense, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { FormsCards } from '../forms/forms-cards.tsx';
import { Goals } from './goals.tsx';
import { Steps } from './steps.tsx';
import { Summary } from './summary.tsx';
import type { Step } from './types.ts';
import { useShown } from './use-shown.tsx';

const OwnPapers = lazy(() => import('../agreements/own-papers.tsx'));

function hrefOf({ state, kind, href }: Step): string | undefined {
  return state === 'open' || (state === 'done' && kind !== 'action') ? href : undefined;
}

function Shown({ engagements, today, coach }: Reply<'GET /api/engagements'>): ReactNode {
  const [engagement, others] = useShown(engagements, `${paths.engagement}?`);
  const { data: forms } = useRead('GET /api/forms');
  if (!engagement)
    return (
      <Empty
        title="Nothing is planned"
        action={<ButtonLink href={paths.sessions}>Go to your coach</ButtonLink>}
      >
        When you and your coach begin a piece of work, its goals and steps are here.
      </Empty>
    );
  return (
    <div key={engagement.id} className="grid max-w-4xl gap-5">
      <Summary {...{ engagement, today, coach }} />
      <Steps {...{ engagement, today, hrefOf }} />
      <Goals
        engagement={engagement}
        save={(goalId, body) =>
          api('PATCH /api/engagements/{id}/goals/{goalId}', { params: { id: engagement.id, goalId }, body })
        }
      />
      {forms && <FormsCards {...forms} hrefOf={(id) => `${paths.engagement}?form=${id}`} />}
      {others}
    </div>
  );
}

export default function Overview(): ReactNode {
  return (
    <>
      <ScreenHeader title="Your Engagement" above="From the first day to the last" />
      <Loaded query={useRead('GET /api/engagements')}>{(found) => <Shown {...found} />}</Loaded>
      <div className="mt-5 grid max-w-4xl gap-5 empty:hidden">
        <Suspense>
          <OwnPapers />
        </Suspense>
      </div>
    </>
  );
}
