import { useState, type ReactNode } from 'react';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import type { Step } from '#domain/sales/onboarding/steps.ts';
import { paths } from '#domain/site/paths.ts';
import { track } from '#lib/analytics.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { onboardingDraft } from '#lib/onboarding-draft.ts';
import { visitorFields } from '#lib/visitor-fields.ts';
import { ButtonLink } from '#ui/button.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { toast, Toaster } from '#ui/toasts.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';
import { SummaryView } from './summary-view.tsx';
import { Wizard } from './wizard.tsx';

type Saved = NonNullable<ReturnType<typeof onboardingDraft.get>>;

interface Props {
  brand: string;
  steps: Step[];
}

export function VisitorOnboarding(props: Props): ReactNode {
  const [found] = useState(() => onboardingDraft.get());
  // The pre-rendered first step is replaced only if there is something to resume, so early typing is kept.
  const saved = useHydrated() ? found : undefined;
  return (
    <>
      <Journey key={saved ? 'resumed' : 'fresh'} {...props} start={saved ?? { step: 0, answers: {} }} />
      <Toaster />
    </>
  );
}

function Journey({ brand, steps, start }: Props & { start: Saved }): ReactNode {
  const [state, setState] = useState(start);

  function save(next: Saved): void {
    onboardingDraft.set(next);
    setState(next);
  }

  async function complete(answers: Draft, values: FormValues): Promise<void> {
    const summary = await publicApi('POST /api/onboarding', { body: { answers, ...visitorFields(values) } });
    save({ step: 0, answers, summary });
    track('form_submitted', { label: 'onboarding' });
    toast('success', `Welcome to ${brand}!`, 'Your summary is ready.');
  }

  const { summary, answers } = state;
  if (!summary) return <Wizard steps={steps} start={state} onProgress={save} onComplete={complete} />;
  return (
    <SummaryView
      steps={steps}
      summary={summary}
      answers={answers}
      onChange={() => save({ step: 0, answers })}
    >
      <ButtonLink
        href={summary.plan.isFree ? paths.signUp : paths.startTrialOn(summary.plan.id)}
        size="large"
      >
        Try {summary.plan.name} free
      </ButtonLink>
      <ButtonLink href={paths.book} size="large" variant="secondary">
        Talk to a coach first
      </ButtonLink>
    </SummaryView>
  );
}
