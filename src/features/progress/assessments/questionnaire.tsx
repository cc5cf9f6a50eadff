import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Answers, AssessmentKind } from '#domain/progress/assessments/kinds.ts';
import { Locked } from '#features/members/public.ts';
import { track } from '#lib/analytics.ts';
import { api } from '#lib/api/api.ts';
import { show } from '#lib/api/use-read.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { type Assessment } from './queries.ts';

interface Props {
  kind: AssessmentKind;
  assessment: Assessment;
  onFinished: () => void;
}

/** One question at a time. Each save carries every answer so far, so one that fails is made good by the next. */
export function Questionnaire({ kind, assessment, onFinished }: Props): ReactNode {
  const { questions, title } = assessment;
  const [answers, setAnswers] = useState(assessment.answers);
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      questions.findIndex(({ id }) => !(id in answers)),
    ),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [index]);

  const save = useMutation({
    scope: { id: 'assessment' },
    async mutationFn({ finish, ...body }: { answers: Answers; finish: boolean }) {
      if (!finish) {
        show('GET /api/assessments/{kind}', { ...assessment, ...body }, { params: { kind } });
        await api('PUT /api/assessments/{kind}/answers', { params: { kind }, body });
        return;
      }
      await api('POST /api/assessments/{kind}/results', { params: { kind }, body });
      track('feature_used', { label: `assessment-${kind}` });
      onFinished();
    },
  });

  const question = questions[index];
  if (assessment.locked) return <Locked benefit="brandTools" />;
  if (!question) return null;
  const isLast = index === questions.length - 1;
  const suggestion = assessment.suggested[question.id];
  const answer = answers[question.id] ?? suggestion?.key;
  const scoring = save.isPending && save.variables.finish;

  function choose(id: string, key: string): void {
    const given = { ...answers, [id]: key };
    setAnswers(given);
    save.mutate({ answers: given, finish: isLast });
    if (!isLast) setIndex(index + 1);
  }

  return (
    <Card className="mx-auto max-w-2xl">
      <p className="mb-2 flex justify-between gap-4 text-sm text-muted">
        <span>{title}</span>{' '}
        <span className="whitespace-nowrap">
          Question {index + 1} of {questions.length}
        </span>
      </p>
      <ProgressBar
        label="Questions answered"
        percent={Math.round((100 * Object.keys(answers).length) / questions.length)}
      />
      <h2 ref={heading} tabIndex={-1} className="mt-7 mb-5 type-heading">
        {question.text}
      </h2>
      <div role="group" aria-label="Answers" className="grid gap-2">
        {question.options.map(({ key, text }) => (
          <button
            key={`${question.id} ${key}`}
            type="button"
            aria-pressed={answer === key}
            disabled={scoring}
            // The second half of a double click would land on the next question.
            onClick={({ detail }) => detail < 2 && choose(question.id, key)}
            className="min-h-13 rounded-control border px-4 py-2 text-left font-medium transition hover:border-ink aria-pressed:border-ink aria-pressed:bg-wash"
          >
            {text}
          </button>
        ))}
      </div>
      <div className="mt-4 grid gap-3">
        {suggestion && answer === suggestion.key && (
          <Notice
            kind="info"
            action={
              <Button
                disabled={scoring}
                onClick={({ detail }) => detail < 2 && choose(question.id, suggestion.key)}
              >
                Keep this answer
              </Button>
            }
          >
            Filled in from your logged links, which show {suggestion.because}. Choose another if that is not
            the whole story.
          </Notice>
        )}
        {save.error && <Notice kind="error">{save.error.message} Your answers are still here.</Notice>}
        <div className="flex items-center justify-between gap-4">
          <Button variant="secondary" disabled={index === 0 || scoring} onClick={() => setIndex(index - 1)}>
            Back
          </Button>
          <p role="status" className="text-right text-sm text-muted">
            {scoring ? 'Scoring...' : 'You can leave and carry on later.'}
          </p>
        </div>
      </div>
    </Card>
  );
}
