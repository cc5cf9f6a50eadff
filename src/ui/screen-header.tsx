import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** A line of context above the title, such as the date. */
  above?: ReactNode;
  actions?: ReactNode;
}

export function ScreenHeader({ title, above, actions }: Props): ReactNode {
  return (
    <header className="mt-2 mb-5 flex flex-wrap items-end justify-between gap-4 md:mb-8 lg:mt-0">
      <div className="min-w-0">
        {above && <p className="mb-1.5 text-sm text-muted">{above}</p>}
        <h1 className="type-title">{title}</h1>
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </header>
  );
}
