import type { ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { Answers } from './answers.tsx';

export default function ClientForm({ clientId, id }: { clientId: string; id: string }): ReactNode {
  return (
    <Loaded
      query={useRead('GET /api/admin/clients/{id}/forms/{formId}', {
        params: { id: clientId, formId: id },
        gcTime: 0,
      })}
    >
      {(form) => (
        <Card
          title={form.title}
          aside={form.sentOn && `Sent on ${formatDate(form.sentOn)}`}
          className="max-w-3xl"
        >
          <Answers {...form} />
        </Card>
      )}
    </Loaded>
  );
}
