import type { ReactNode } from 'react';
import { STAGES, type Stage } from '#domain/ai/ai-coach/plan-parts.ts';
import type { Brief } from '#domain/ai/ai-coach/plan.ts';
import { offers } from '#domain/site/offered.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { ModelNotice } from './model-notice.tsx';
import { type PlanView } from './queries.ts';

const optionsOf = (values: readonly string[]): { value: string; label: string }[] => [
  { value: '', label: 'Choose one' },
  ...values.map((value) => ({ value, label: value })),
];

export default function BeforePlan({
  stage,
  locked,
  needsNotice,
  model,
  usesModel,
  options,
  suggested,
}: PlanView): ReactNode {
  if (stage) return <Generating stage={stage} usesModel={usesModel} />;
  if (locked) return null;
  if (!needsNotice) return <Generator suggested={suggested} options={options} />;
  return (
    <Card>
      <ModelNotice model={model} />
    </Card>
  );
}

function Generator({ suggested, options }: Pick<PlanView, 'suggested' | 'options'>): ReactNode {
  return (
    <Card title="Your 90-day plan">
      <p className="mb-5 max-w-prose text-muted">
        Daily actions, weekly goals and three milestones, made from these answers and from your outcomes,
        assessments and {offers('recovery') ? 'recovery' : 'practice'}. You can edit every line before you
        start.
      </p>
      <Form onSubmit={(values) => api('POST /api/ai-coach/plan', { body: values as Brief })}>
        <div className="grid items-start gap-4 md:grid-cols-3">
          <Select
            name="goal"
            label="What matters most"
            options={optionsOf(options.goals)}
            defaultValue={suggested.goal}
          />
          <Select
            name="timeCommitment"
            label="Time each week"
            options={optionsOf(options.times)}
            defaultValue={suggested.timeCommitment}
          />
          <TextField name="startsAt" label="Your day starts at" type="time" defaultValue="07:30" />
        </div>
        <Submit pendingLabel="Starting..." className="justify-self-start">
          Generate My Plan
        </Submit>
      </Form>
    </Card>
  );
}

const MESSAGES: Record<Stage, string> = {
  waiting: 'Waiting to start',
  reading: 'Reading your records',
  drafting: 'Drafting your days, weeks and milestones',
  'asking-model': 'The AI model is writing, which can take a minute or two',
};

function Generating({ stage, usesModel }: { stage: Stage; usesModel: boolean }): ReactNode {
  const percent = Math.round((100 * STAGES.indexOf(stage)) / (STAGES.length - (usesModel ? 0 : 1)));
  return (
    <Card title="Making your plan" aside={`${percent}%`}>
      <ProgressBar label="Making your plan" percent={percent} />
      <div className="mt-4 flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {MESSAGES[stage]}. You can leave this page.
        </p>
        <ActionButton
          variant="secondary"
          pendingLabel="Stopping..."
          onPress={() => api('DELETE /api/ai-coach/plan')}
        >
          Cancel
        </ActionButton>
      </div>
    </Card>
  );
}
