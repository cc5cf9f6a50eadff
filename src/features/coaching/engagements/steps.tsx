import type { ReactNode } from 'react';
import { STEP_KINDS } from '#domain/coaching/engagements/labels.ts';
import { formatDate } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { Fold } from '#ui/fold.tsx';
import { Tick } from '#ui/tick.tsx';
import type { Engagement, Step } from './types.ts';

interface Props {
  engagement: Engagement;
  today: string;
  /** Nothing, for a step that this reader cannot open. */
  hrefOf: (step: Step) => string | undefined;
  controls?: (step: Step) => ReactNode;
}

function When({ step, today, isClosed }: { step: Step; today: string; isClosed: boolean }): ReactNode {
  const { state, opensOn, dueOn, doneOn, afterSession } = step;
  if (doneOn) return `Done on ${formatDate(doneOn, 'weekday')}`;
  if (state === 'skipped' || isClosed) return isClosed ? 'Not done' : 'Skipped';
  if (state === 'ahead')
    return afterSession ? `After session ${afterSession}` : `From ${formatDate(opensOn ?? today, 'weekday')}`;
  const due = dueOn === today ? 'today' : formatDate(dueOn ?? today, 'weekday');
  return dueOn && dueOn < today ? <span className="text-bad">Was due {due}</span> : `By ${due}`;
}

export function Steps({ engagement: { steps, closedOn }, today, hrefOf, controls }: Props): ReactNode {
  const by = (date: 'dueOn' | 'opensOn' | 'doneOn', ...states: Step['state'][]): Step[] =>
    steps
      .filter(({ state }) => states.includes(state))
      .sort((a, b) => (a[date] ?? '9').localeCompare(b[date] ?? '9'));
  const [open, ahead] = closedOn ? [[], []] : [by('dueOn', 'open'), by('opensOn', 'ahead')];
  const past = closedOn ? steps : by('doneOn', 'done', 'skipped');
  const list = (shown: Step[]): ReactNode => (
    <ul className="-my-2 divide-y">
      {shown.map((step) => {
        const href = hrefOf(step);
        return (
          <li key={step.id} className="relative flex min-h-13 items-center gap-3 py-2">
            <Tick done={step.state === 'done'} />
            <div className="grid min-w-0 flex-1 leading-snug wrap-anywhere">
              {href ? (
                <a
                  href={href}
                  className="font-medium underline decoration-line underline-offset-4 after:absolute after:inset-0 hover:decoration-ink"
                >
                  {step.title}
                </a>
              ) : (
                <span className="font-medium">{step.title}</span>
              )}
              <span className="text-sm text-muted">
                {STEP_KINDS[step.kind]} · <When step={step} today={today} isClosed={closedOn !== null} />
              </span>
            </div>
            <div className="relative">{controls?.(step)}</div>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {!closedOn && (
        <Card title="To do now">
          {open.length > 0 ? list(open) : <p className="text-muted">Nothing is waiting.</p>}
        </Card>
      )}
      {ahead.length > 0 && (
        <Fold title="Still to come" aside={ahead.length} open={false}>
          {list(ahead)}
        </Fold>
      )}
      {past.length > 0 && (
        <Fold title={closedOn ? 'Steps' : 'Done'} aside={past.length} open={false}>
          {list(past)}
        </Fold>
      )}
    </>
  );
}
