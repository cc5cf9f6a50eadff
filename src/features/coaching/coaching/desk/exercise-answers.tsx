import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';

export default function ExerciseAnswers({ id }: { id: string }): ReactNode {
  const answers = usePages('GET /api/admin/clients/{id}/answers', { params: { id } });
  return (
    <Paged
      query={answers}
      empty={<Empty title="No answers yet">Their answers to lesson exercises appear here.</Empty>}
    >
      {(rows) =>
        rows.map(({ id: key, lessonTitle, exercise, text, savedAt }) => (
          <Card key={key} title={lessonTitle} aside={formatDay(savedAt)}>
            <p className="max-w-prose text-[0.9375rem] text-muted">{exercise}</p>
            <p className="mt-3 max-w-prose wrap-anywhere whitespace-pre-wrap">{text}</p>
          </Card>
        ))
      }
    </Paged>
  );
}
