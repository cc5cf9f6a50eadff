import { useState, type ReactNode } from 'react';
import { nameDetails } from '#domain/sales/leads/lead-fields.ts';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { stored } from '#lib/storage.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { SummaryView } from './summary-view.tsx';
import { Wizard, type Progress } from './wizard.tsx';

const unsaved = stored<Progress & { email: string }>('sessionStorage', 'goals');

export default function GoalsScreen(): ReactNode {
  const query = useRead('GET /api/onboarding/answers');
  return (
    <div className="max-w-3xl">
      <ScreenHeader title="Your goals" above="A few short steps. Change them whenever you like." />
      <Loaded query={query}>{(onboarding) => <Goals {...onboarding} />}</Loaded>
    </div>
  );
}

function Goals({ name, email, steps, completed }: Reply<'GET /api/onboarding/answers'>): ReactNode {
  const [editing, edit] = useState<Progress | undefined>(() =>
    unsaved.get()?.email === email ? unsaved.get() : undefined,
  );

  async function save(answers: Draft): Promise<void> {
    await api('PUT /api/onboarding/answers', { body: { answers } });
    unsaved.set(undefined);
    edit(undefined);
    toast('success', 'Your answers are saved');
  }

  if (editing || !completed) {
    const start = editing ?? { step: 0, answers: nameDetails(name) };
    return (
      <Wizard
        steps={steps
          .map((step) => ({ ...step, questions: step.questions.filter((one) => one.name !== 'email') }))
          .filter(({ questions }) => questions.length > 0)}
        start={start}
        onProgress={(progress) => unsaved.set({ ...progress, email })}
        onComplete={save}
      />
    );
  }
  return (
    <SummaryView
      isMember
      steps={steps}
      {...completed}
      onChange={() => edit({ step: 0, answers: completed.answers })}
    >
      <ButtonLink href={paths.pricing} variant="secondary">
        Compare the plans
      </ButtonLink>
    </SummaryView>
  );
}
