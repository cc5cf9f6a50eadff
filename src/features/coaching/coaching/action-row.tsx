import type { ReactNode } from 'react';
import type { DayAction } from '#domain/coaching/coaching/action.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { queue } from '#lib/outbox/outbox.ts';
import type { Write } from '#lib/outbox/writes.ts';
import { TickRow } from '#ui/tick-row.tsx';

const TICK = 'PUT /api/coaching/actions/{id}';

export function actionsAfter(writes: Write[], actions: DayAction[]): DayAction[] {
  return actions.map((action) =>
    writes.reduce(
      (before, write) =>
        write.endpoint === TICK && write.params.id === action.id
          ? { ...before, doneOn: (write.body.done && write.late?.on) || null }
          : before,
      action,
    ),
  );
}

export function tickAction({ id, text }: DayAction, today: string, done: boolean): void {
  queue({ endpoint: TICK, params: { id }, body: { done }, late: { on: today } }, text, paths.sessions);
}

export function DueDate({
  action: { dueOn, doneOn },
  today,
}: {
  action: Pick<DayAction, 'dueOn' | 'doneOn'>;
  today: string;
}): ReactNode {
  const isLate = !doneOn && dueOn < today;
  return (
    <span className={isLate ? 'text-bad' : undefined}>
      {isLate ? 'Was due' : 'By'} {dueOn === today ? 'today' : formatDate(dueOn, 'weekday')}
    </span>
  );
}

interface Props {
  action: DayAction;
  today: string;
  locked: boolean;
  /** Among other things, it says whom it is from. */
  isBrief?: boolean;
}

export function ActionRow({ action, today, locked, isBrief }: Props): ReactNode {
  return (
    <TickRow
      title={action.text}
      note={
        <>
          {action.isOwn ? 'Your own · ' : isBrief && 'Your coach · '}
          <DueDate action={action} today={today} />
        </>
      }
      done={action.doneOn !== null}
      href={paths.step(action.id)}
      locked={locked}
      isBrief={isBrief}
      onTick={(done) => tickAction(action, today, done)}
    />
  );
}

/** A step of an engagement, which is done on a page of its own. */
export function StepRow({
  step: { title, href, dueOn },
  today,
}: {
  step: Reply<'GET /api/coaching'>['steps'][number];
  today: string;
}): ReactNode {
  return (
    <TickRow
      title={title}
      note={<DueDate action={{ dueOn, doneOn: null }} today={today} />}
      done={false}
      href={href}
      isBrief
    />
  );
}
