import type { ReactNode } from 'react';
import { Tick } from './tick.tsx';

interface Props {
  title: string;
  note?: ReactNode;
  done: boolean;
  /** Where the title leads. */
  href: string;
  /** Without it, the tick only shows how things stand. */
  onTick?: (done: boolean) => void;
  locked?: boolean;
  /** Keeps a long title to two lines. */
  isBrief?: boolean;
}

/** One thing in a member's day. */
export function TickRow({ title, note, done, href, onTick, locked, isBrief }: Props): ReactNode {
  const text = (
    <span className="grid min-w-0 flex-1 py-1.5 leading-snug wrap-anywhere">
      <span
        className={`font-medium group-hover:underline ${done ? 'text-muted' : ''} ${isBrief ? 'line-clamp-2' : ''}`}
      >
        {title}
      </span>{' '}
      <span className="text-sm text-muted">{note}</span>
    </span>
  );
  const place = '-ml-2.5 grid size-11 shrink-0 place-items-center';
  return (
    <li className="flex items-center gap-1">
      {onTick && (
        <button
          type="button"
          role="checkbox"
          aria-checked={done}
          aria-label={title}
          disabled={locked}
          onClick={() => onTick(!done)}
          className={`${place} rounded-full -outline-offset-4 disabled:opacity-50`}
        >
          <Tick done={done} />
        </button>
      )}
      <a href={href} className="group flex min-h-11 min-w-0 flex-1 items-center gap-1 underline-offset-4">
        {!onTick && (
          <span className={place}>
            <Tick done={done} /> <span className="sr-only">{done && 'Done: '}</span>
          </span>
        )}
        {text}
      </a>
    </li>
  );
}
