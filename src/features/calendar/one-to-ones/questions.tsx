import type { ReactNode } from 'react';
import type { Answer } from '#domain/calendar/one-to-ones/answers.ts';
import type { SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import type { FormValues } from '#ui/form/form.tsx';

type Type = Pick<SessionType, 'id' | 'questions'>;

/** A type's own questions. One that has none asks for a topic. */
export function Questions({ id, questions }: Type): ReactNode {
  if (questions.length === 0) return <TopicField draft={id} />;
  return questions.map(({ question, required }, index) => (
    <DraftArea
      key={question}
      draft={`session.${id}.${index}`}
      name={`answer${index}`}
      label={required ? question : `${question} (optional)`}
      required={required}
      rows={2}
    />
  ));
}

export function TopicField({ draft, topic }: { draft: string; topic?: string }): ReactNode {
  return (
    <DraftArea
      draft={`session.${draft}`}
      name="topic"
      label="What would you like to work on? (optional)"
      rows={2}
      defaultValue={topic}
    />
  );
}

export function writtenIn({ questions }: Type, values: FormValues): { topic?: string; answers: Answer[] } {
  const answers = questions.map(({ question }, index) => ({
    question,
    answer: values[`answer${index}`] ?? '',
  }));
  return { topic: values.topic, answers };
}
