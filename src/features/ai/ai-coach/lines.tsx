import type { ReactNode } from 'react';
import type { Checklist } from '#domain/ai/ai-coach/plan-standing.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { Tick } from '#ui/tick.tsx';
import { lineAfter, tickLine } from './tick-line.ts';

interface Props {
  title?: string;
  lines: string[];
  /** Those of the lines that are in it can be ticked. */
  checklist?: Checklist;
  locked?: boolean;
}

export function Lines({ title, lines, checklist, locked = false }: Props): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="min-w-0">
      {title && <h3 className="mb-1 text-sm font-semibold text-muted">{title}</h3>}
      <ul className="text-[0.9375rem] wrap-anywhere">
        {lines.map((text) => {
          const item = checklist?.items.find((candidate) => candidate.text === text);
          return (
            <li key={text} className={item ? undefined : 'py-1'}>
              {item && checklist ? (
                <TickLine {...item} period={checklist.period} locked={locked} />
              ) : (
                <Text text={text} />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Text({ text }: { text: string }): ReactNode {
  const [time = ''] = /^\d\d:\d\d/.exec(text) ?? [];
  return (
    <>
      {time && <time className="mr-1 font-semibold tabular-nums">{time}</time>}
      {text.slice(time.length)}
    </>
  );
}

function TickLine({
  locked,
  ...line
}: {
  period: string;
  text: string;
  done: boolean;
  locked: boolean;
}): ReactNode {
  const { done } = lineAfter(useWrites(), line.period, line);
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={done}
      disabled={locked}
      onClick={() => tickLine(line.period, { text: line.text, done: !done })}
      className="flex min-h-11 w-full gap-3 py-2.5 text-left"
    >
      <Tick done={done} />
      <span className={done ? 'text-muted' : undefined}>
        <Text text={line.text} />
      </span>
    </button>
  );
}
