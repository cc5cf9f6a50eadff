import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';

interface Props {
  title?: string;
  /** A short note or link, opposite the title. */
  aside?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, aside, className, children }: Props): ReactNode {
  return (
    <section
      aria-label={title}
      className={classNames('min-w-0 rounded-card border bg-surface p-5 sm:p-6', className)}
    >
      {title && (
        <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1">
          <h2 className="type-heading">{title}</h2>
          {aside && <div className="text-sm text-muted">{aside}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
