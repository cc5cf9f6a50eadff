import { useEffect, useRef, type ReactNode } from 'react';
import type { Message } from '#domain/sales/sales-chat/conversation.ts';
import { classNames } from '#ui/class-names.ts';

export type Line = Pick<Message, 'id' | 'from' | 'text' | 'name' | 'links'> & {
  /** Drawn in place of `text`. */
  body?: ReactNode;
  /** Stands under the bubble. */
  after?: ReactNode;
  isGrowing?: boolean;
};

interface Props {
  lines: Line[];
  /** Whose messages go on the right. */
  reader: 'visitor' | 'staff';
  className?: string;
  children?: ReactNode;
}

export function Transcript({ lines, reader, className, children }: Props): ReactNode {
  const log = useRef<HTMLDivElement>(null);

  /** A message that is growing is followed until the reader scrolls. This is how many there were when they did. */
  const scrolledAt = useRef(0);
  const noteScroll = (): void => void (scrolledAt.current = lines.length);
  const { text, isGrowing } = lines.at(-1) ?? {};

  useEffect(() => {
    if (scrolledAt.current === lines.length) return;
    scrolledAt.current = 0;
    // To the start of the newest message, so that a long answer is read from its top.
    const newest = [...(log.current?.querySelectorAll<HTMLElement>('[data-line]') ?? [])].at(-1);
    log.current?.scrollTo({ top: (newest?.offsetTop ?? 0) - 12 });
  }, [lines.length, text, isGrowing]);

  return (
    <div
      ref={log}
      role="log"
      aria-label="Conversation"
      tabIndex={0}
      onWheel={noteScroll}
      onTouchMove={noteScroll}
      className={classNames(
        'relative flex flex-col gap-3 overflow-y-auto overscroll-contain text-[0.9375rem] -outline-offset-2',
        className,
      )}
    >
      {lines.map((line) =>
        line.from === 'notice' ? (
          <p key={line.id} data-line className="text-center text-sm text-muted">
            {line.text}
          </p>
        ) : (
          <Bubble key={line.id} line={line} reader={reader} />
        ),
      )}
      {children}
    </div>
  );
}

function Bubble({
  line: { from, name, text, links, body, after, isGrowing },
  reader,
}: {
  line: Line;
  reader: Props['reader'];
}): ReactNode {
  const isOwn = from === reader;
  const speaker = name || (from === 'bot' ? 'Assistant' : isOwn ? 'You' : 'Visitor');
  return (
    <div
      data-line
      aria-busy={isGrowing}
      className={classNames('max-w-[min(88%,40rem)]', isOwn ? 'self-end' : 'self-start')}
    >
      <p className={isOwn && !name ? 'sr-only' : 'mb-0.5 px-1 text-xs text-muted'}>{speaker}</p>
      <div
        className={classNames(
          'grid gap-1.5 rounded-2xl px-3.5 py-2.5',
          isOwn ? 'bg-ink text-paper' : 'bg-wash',
        )}
      >
        {body ?? <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>}
        {links.map(({ label, href }) => (
          <a key={href} href={href} className="py-0.5 link">
            {label}
          </a>
        ))}
      </div>
      {after}
    </div>
  );
}
