import type { ReactNode } from 'react';
import type { Question } from '#domain/coaching/forms/form.ts';
import { formatDate } from '#domain/time/format.ts';

type Given = Record<string, string>;

export const answerOf = (answers: Given, id: string): string =>
  (Object.hasOwn(answers, id) && answers[id]) || '';

function inWords(question: Question, answer: string): string {
  if (question.type === 'scale') return `${answer} out of ${question.outOf}`;
  return question.type === 'date' ? formatDate(answer) : answer;
}

/** A form as it was answered. */
export function Answers({ questions, answers }: { questions: Question[]; answers: Given }): ReactNode {
  return (
    <dl className="grid gap-4">
      {questions.map((question) => {
        const answer = answerOf(answers, question.id);
        return (
          <div key={question.id} className="grid gap-1 wrap-anywhere">
            <dt className="text-sm text-muted">{question.question}</dt>
            <dd className={answer ? 'whitespace-pre-line' : 'text-muted italic'}>
              {answer ? inWords(question, answer) : 'Not answered'}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
