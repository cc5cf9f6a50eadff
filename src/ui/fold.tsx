import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { useWide } from './use-wide.ts';

interface Props {
  title: string;
  /** A short note, opposite the title. It cannot be a link. */
  aside?: ReactNode;
  /** Left out, it starts open on a wide screen only. */
  open?: boolean;
  /** Opens it and brings it into view. Left out, `?open=TITLE` does. */
  isSought?: boolean;
  className?: string;
  children: ReactNode;
}

/** A card for what is occasional: on a phone it is one tap further away. */
export function Fold({ title, aside, open, isSought, className, children }: Props): ReactNode {
  const isWide = useWide();
  const card = useRef<HTMLElement>(null);
  const sought = isSought ?? new URLSearchParams(location.search).get('open') === title;
  useEffect(() => {
    if (sought) card.current?.scrollIntoView();
  }, [sought]);
  return (
    <section
      ref={card}
      aria-label={title}
      className={classNames('min-w-0 rounded-card border bg-surface', className)}
    >
      <details open={sought || (open ?? isWide)} className="group/fold">
        <summary className="flex list-none items-center gap-3 rounded-card px-5 py-4 sm:px-6 sm:group-open/fold:pt-6 [&::-webkit-details-marker]:hidden">
          <h2 className="mr-auto min-w-0 type-heading">{title}</h2>
          <span className="text-right text-sm text-muted">{aside}</span>
          <ChevronDown
            size={18}
            className="shrink-0 text-muted transition-transform group-open/fold:rotate-180"
          />
        </summary>
        <div className="px-5 pb-5 sm:px-6 sm:pb-6">{children}</div>
      </details>
    </section>
  );
}
