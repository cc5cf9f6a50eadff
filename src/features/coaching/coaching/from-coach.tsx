import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { ActionRow, actionsAfter, StepRow } from './action-row.tsx';

/** Nothing, while there is no step, no action and no new message. */
export function FromCoachToday(): ReactNode {
  const { data } = useRead('GET /api/coaching');
  const actions = actionsAfter(useWrites(), data?.actions ?? []);
  if (!data) return null;
  const rows = [
    ...data.steps.map((step) => <StepRow key={step.id} step={step} today={data.today} />),
    ...actions.map((action) => (
      <ActionRow key={action.id} action={action} today={data.today} locked={data.locked} />
    )),
  ];
  if (rows.length === 0 && !data.hasUnread) return null;
  const unread = data.hasUnread && (
    <a href={paths.coachTab('messages')} className="link">
      You have a new message
    </a>
  );
  return (
    <Card
      title={actions.some(({ isOwn }) => isOwn) ? 'Your actions' : 'From your coach'}
      aside={unread}
      className={rows.length === 0 ? '*:mb-0' : undefined}
    >
      <div className="-my-2 grid gap-2 empty:hidden">
        <Few first={3} isList>
          {rows}
        </Few>
      </div>
    </Card>
  );
}
