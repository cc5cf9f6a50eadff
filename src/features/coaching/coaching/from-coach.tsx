import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Tick } from '#ui/tick.tsx';
import { toast } from '#ui/toasts.tsx';

type FromCoach = Reply<'GET /api/coaching'>;

/** For the coach's own screen, which has not already read it and says more of a new coach. */
export function FromCoachToday(): ReactNode {
  const { data } = useRead('GET /api/coaching');
  return data && <FromCoachCard fromCoach={{ ...data, hasNewCoach: false }} />;
}

/** Nothing, while the coach has asked and said nothing. */
export function FromCoachCard({ fromCoach }: { fromCoach: FromCoach }): ReactNode {
  const { actions, hasUnread, hasNewCoach } = fromCoach;
  const unread = (hasUnread || hasNewCoach) && (
    <a href={paths.coachTab(hasUnread ? 'messages' : 'sessions')} className="link">
      You have a new {hasUnread ? 'message' : 'coach'}
    </a>
  );
  if (actions.length === 0 && !unread) return null;
  return (
    <Card title="From your coach" aside={unread} className={actions.length === 0 ? '*:mb-0' : undefined}>
      {actions.length > 0 && (
        <ul className="-my-2 divide-y">
          {actions.map((action) => (
            <ActionRow key={action.id} action={action} {...fromCoach} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function ActionRow({
  action: { id, text, dueOn, doneOn },
  today,
  locked,
}: FromCoach & { action: FromCoach['actions'][number] }): ReactNode {
  const tick = useMutation({
    mutationFn: (done: boolean) => api('PUT /api/coaching/actions/{id}', { params: { id }, body: { done } }),
    onError: (error) => toast('error', 'That was not saved', error.message),
  });
  const done = tick.isPending ? tick.variables : doneOn !== null;
  const isLate = !done && dueOn < today;
  return (
    <li className="flex items-center gap-1 py-2">
      <button
        type="button"
        role="checkbox"
        aria-checked={done}
        aria-label={text}
        disabled={locked}
        onClick={() => tick.isPending || tick.mutate(!done)}
        className="-ml-2.5 grid size-11 shrink-0 place-items-center rounded-full -outline-offset-4 disabled:opacity-50"
      >
        <Tick done={done} />
      </button>
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-4">
        <span className={`font-medium wrap-anywhere ${done ? 'text-muted' : ''}`}>{text}</span>
        <span className={`text-sm ${isLate ? 'text-bad' : 'text-muted'}`}>
          {isLate ? 'Was due' : 'By'} {dueOn === today ? 'today' : formatDate(dueOn, 'weekday')}
        </span>
      </div>
    </li>
  );
}
