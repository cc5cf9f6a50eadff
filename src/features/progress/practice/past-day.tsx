import type { ReactNode } from 'react';
import { ShareSwitch } from '#features/members/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { Tick } from '#ui/tick.tsx';

export default function PastDay({
  date,
  activities,
}: Reply<'GET /api/practice/months/{month}'>['days'][number]): ReactNode {
  return (
    <ul className="grid gap-4">
      {activities.map(({ id, title, completed, response }) => (
        <li key={id} className="flex gap-3">
          <Tick done={completed} />
          <div className="min-w-0">
            <p className="font-medium">
              {title} <span className="sr-only">{completed ? '(done)' : '(not done)'}</span>
            </p>
            <p className="wrap-anywhere whitespace-pre-line text-muted">{response}</p>
            {response && <ShareSwitch date={date} item={id} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
