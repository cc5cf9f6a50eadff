import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import type { Draft } from '#domain/sales/onboarding/answers.ts';
import type { Step } from '#domain/sales/onboarding/steps.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Honeypot } from '#ui/form/honeypot.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { readStep, StepFields } from './step-fields.tsx';
import { useStepHistory } from './use-step-history.ts';

export interface Progress {
  step: number;
  answers: Draft;
}

interface Props {
  steps: Step[];
  start: Progress;
  /** Called on every keystroke, so that a reload loses nothing. */
  onProgress: (progress: Progress) => void;
  onComplete: (answers: Draft, values: FormValues) => Promise<void>;
}

export function Wizard({ steps, start, onProgress, onComplete }: Props): ReactNode {
  const [{ step, answers }, setProgress] = useState({
    ...start,
    step: Math.min(start.step, steps.length - 1),
  });
  const heading = useRef<HTMLHeadingElement>(null);
  const hasMoved = useRef(false);
  const current = steps[step];

  useEffect(() => {
    if (hasMoved.current) heading.current?.focus();
  }, [step]);

  /** Reads the step's fields, which also picks up anything typed before the island started. */
  function keep(nextStep = step): Draft {
    const form = heading.current?.closest('form');
    const progress = {
      step: nextStep,
      answers: { ...answers, ...(form && current && readStep(form, current)) },
    };
    hasMoved.current ||= nextStep !== step;
    setProgress(progress);
    onProgress(progress);
    return progress.answers;
  }

  const leaveSteps = useStepHistory(step, keep);

  async function next(values: FormValues): Promise<void> {
    if (step < steps.length - 1) return void keep(step + 1);
    await onComplete(keep(), values).catch((error: unknown) => {
      const refused = error instanceof ApiError ? Object.keys(error.fields ?? {}) : [];
      const faulty = steps.findIndex(({ questions }) =>
        questions.some(({ name }) => refused.includes(`answers.${name}`)),
      );
      if (faulty >= 0) keep(faulty);
      throw error;
    });
    leaveSteps();
  }

  return (
    <Card className="sm:p-8">
      <Form onSubmit={next} onChange={() => keep()} className="gap-5">
        <div className="grid gap-2">
          <p className="text-sm text-muted">
            Step {step + 1} of {steps.length}
          </p>
          <ProgressBar label="Progress" percent={Math.round((100 * (step + 1)) / steps.length)} />
        </div>
        <h2 ref={heading} tabIndex={-1} className="type-heading">
          {current?.title}
        </h2>
        <StepFields key={step} questions={current?.questions ?? []} draft={answers} />
        <Honeypot />
        <div className="flex justify-between gap-3">
          <Button variant="secondary" size="large" disabled={step === 0} onClick={() => keep(step - 1)}>
            Previous
          </Button>
          <Submit pendingLabel="One moment...">
            {step === steps.length - 1 ? 'Complete Assessment' : 'Next'}
          </Submit>
        </div>
      </Form>
    </Card>
  );
}
