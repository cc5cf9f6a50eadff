import type { ReactNode } from 'react';

/** Labelled lines about one record. A fact that is false, null or empty is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(facts).filter(([, fact]) => Boolean(fact) || fact === 0);
  return (
    <dl className="grid grid-cols-[6rem_1fr] items-baseline gap-x-4 gap-y-2.5 text-[0.9375rem] sm:grid-cols-[7.5rem_1fr]">
      {known.map(([label, fact]) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="min-w-0 wrap-anywhere">{fact}</dd>
        </div>
      ))}
    </dl>
  );
}
