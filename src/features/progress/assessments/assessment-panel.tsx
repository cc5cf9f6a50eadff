import { useState, type ReactNode } from 'react';
import type { SuiteKind } from '#domain/progress/assessments/kinds.ts';
import { Locked } from '#features/members/public.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { OfficialForm } from './official-form.tsx';
import { useAssessment, type Assessment } from './queries.ts';
import { Questionnaire } from './questionnaire.tsx';
import { ResultView } from './result-view.tsx';

export function AssessmentPanel({ kind }: { kind: SuiteKind }): ReactNode {
  return (
    <Loaded query={useAssessment(kind)}>
      {(assessment) => <Stages kind={kind} assessment={assessment} />}
    </Loaded>
  );
}

function Stages({ kind, assessment }: { kind: SuiteKind; assessment: Assessment }): ReactNode {
  const {
    title,
    description,
    resembles,
    duration,
    questions,
    answers,
    official,
    locked,
    history: [latest, ...earlier],
  } = assessment;
  const begun = Object.keys(answers).length > 0;
  const [taking, setTaking] = useState(begun && !latest);
  if (taking)
    return <Questionnaire kind={kind} assessment={assessment} onFinished={() => setTaking(false)} />;

  const start = !locked && (
    <Button onClick={() => setTaking(true)}>{begun ? 'Carry on' : latest ? 'Retake' : 'Start'}</Button>
  );
  return (
    <div className="grid gap-5">
      {locked && <Locked benefit="brandTools" />}
      {latest ? (
        <ResultView latest={latest} earlier={earlier} />
      ) : (
        <Card>
          <Empty title={title} action={start}>
            {description} {questions.length} questions, {duration}.
          </Empty>
        </Card>
      )}
      {official && (
        <Card title="Your official result">
          <p className="whitespace-pre-line">{official}</p>
        </Card>
      )}
      <div className="flex flex-wrap gap-2">
        {latest && start}
        {kind !== 'circledna' && !locked && (
          <DialogButton label="Record an official result">
            {(close) => <OfficialForm kind={kind} official={official} onSaved={close} />}
          </DialogButton>
        )}
      </div>
      <p className="text-sm text-muted">{resembles}</p>
    </div>
  );
}
