import type { ReactNode } from 'react';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Tick } from '#ui/tick.tsx';
import { MailDomain } from './mail-domain.tsx';

export function SetUp({ checklist, connections }: Reply<'GET /api/admin/set-up'>): ReactNode {
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <div className="grid gap-5">
        <Card
          title="Before you open"
          aside={`${checklist.filter(({ done }) => done).length} of ${checklist.length} done`}
        >
          <ul className="grid gap-4">
            {checklist.map(({ name, done, note }) => (
              <li key={name} className="flex gap-3">
                <Tick done={done} />
                <div className="min-w-0">
                  <p className="font-semibold">
                    {name} <span className="sr-only">{done ? '(done)' : '(to do)'}</span>
                  </p>
                  {!done && <p className="text-sm text-muted">{note}</p>}
                </div>
              </li>
            ))}
          </ul>
        </Card>
        <MailDomain />
      </div>
      <Card title="What is connected">
        <ul className="grid gap-4">
          {connections.map(({ name, done, note, failing }) => (
            <li key={name}>
              <p className="flex items-center justify-between gap-3 font-semibold">
                {name}{' '}
                {failing ? (
                  <Badge tone="bad">Failing</Badge>
                ) : (
                  <Badge tone={done ? 'good' : 'muted'}>{done ? 'Set up' : 'Not set up'}</Badge>
                )}
              </p>
              <p className="text-sm wrap-anywhere text-muted">{note}</p>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
