import type { ReactNode } from 'react';

/** A row of labelled numbers. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="grid content-between gap-1">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="font-serif text-3xl tracking-tight">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
