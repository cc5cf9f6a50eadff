import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { Answers } from '../forms/answers.tsx';
import { FillForm } from '../forms/fill-form.tsx';

export default function FormBefore({ id, isToCome }: { id: string; isToCome: boolean }): ReactNode {
  return (
    <Loaded query={useRead('GET /api/forms/{id}', { params: { id }, gcTime: 0 })}>
      {(form) =>
        isToCome && !form.isOpenToCoach ? (
          <Card title={form.title}>
            <FillForm id={id} form={form} />
          </Card>
        ) : (
          <Card
            title={form.title}
            aside={
              <a href={`${paths.engagement}?form=${id}`} className="link">
                {form.isOpenToCoach ? 'Change' : 'Finish and send'}
              </a>
            }
          >
            <Answers {...form} />
          </Card>
        )
      }
    </Loaded>
  );
}
