import { lazy, Suspense, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { FormsCards } from '../forms/forms-cards.tsx';
import { Goals } from './goals.tsx';
import { Steps } from './steps.tsx';
import { Summary } from './summary.tsx';
import type { ClientView, Step } from './types.ts';
import { useShown } from './use-shown.tsx';

const ClientPapers = lazy(() => import('../agreements/client-papers.tsx'));
const StartForm = lazy(() => import('./start-form.tsx'));
const DetailsForm = lazy(() => import('./details-form.tsx'));
const NewStepForm = lazy(() => import('./new-step-form.tsx'));
const StepForm = lazy(() => import('./step-form.tsx'));

function Shown({ id, view }: { id: string; view: ClientView }): ReactNode {
  const here = `${paths.adminClient(id, 'engagement')}&`;
  const [engagement, others] = useShown(view.engagements, here);
  const { data: forms } = useRead('GET /api/admin/clients/{id}/forms', { params: { id }, gcTime: 0 });
  const start = view.templates.length > 0 && (
    <DialogButton
      label={engagement ? 'Start another' : 'Start an engagement'}
      variant={engagement ? 'quiet' : 'primary'}
    >
      {(close) => <StartForm id={id} view={view} onSaved={close} />}
    </DialogButton>
  );
  if (!engagement)
    return (
      <Empty title="No engagement yet" action={start}>
        An engagement gives the work its dates, its goals and its steps, from the agreement to the closing
        review.
        {!start && ' An editor first writes a template for one, under Content.'}
      </Empty>
    );

  const params = { id, engagementId: engagement.id };
  const shared = { params, engagement, view };
  function hrefOf({ id, kind, state }: Step): string | undefined {
    if (kind === 'form' || kind === 'closing')
      return forms?.forms.some((form) => form.id === id) ? `${here}form=${id}` : undefined;
    const hasPage = (kind === 'agreement' || kind === 'feedback') && (state === 'open' || state === 'done');
    return hasPage ? `${here}${kind}=${id}` : undefined;
  }
  const controls = (step: Step): ReactNode =>
    !engagement.closedOn &&
    !step.sessionId &&
    step.state !== 'done' && (
      <DialogButton variant="quiet" label="Change" title={step.title}>
        {(close) => <StepForm {...shared} step={step} onSaved={close} />}
      </DialogButton>
    );
  return (
    <div key={engagement.id} className="grid gap-5">
      <Summary {...view} engagement={engagement}>
        {!engagement.closedOn && (
          <DialogButton label="Add a step">
            {(close) => <NewStepForm {...shared} onSaved={close} />}
          </DialogButton>
        )}
        <DialogButton label={engagement.closedOn ? 'Reopen' : 'Edit or close'} title={engagement.title}>
          {(close) => <DetailsForm {...shared} onSaved={close} />}
        </DialogButton>
        {start}
      </Summary>
      <Steps {...{ engagement, hrefOf, controls }} today={view.today} />
      <Goals
        engagement={engagement}
        save={(goalId, body) =>
          api('PATCH /api/admin/clients/{id}/engagements/{engagementId}/goals/{goalId}', {
            params: { ...params, goalId },
            body,
          })
        }
      />
      {forms && <FormsCards {...forms} hrefOf={(formId) => `${here}form=${formId}`} />}
      {others}
    </div>
  );
}

export default function ClientEngagement({ id }: { id: string }): ReactNode {
  const query = useRead('GET /api/admin/clients/{id}/engagements', { params: { id }, gcTime: 0 });
  return (
    <div className="grid gap-5">
      <Loaded query={query}>{(view) => <Shown id={id} view={view} />}</Loaded>
      <Suspense>
        <ClientPapers id={id} />
      </Suspense>
    </div>
  );
}
