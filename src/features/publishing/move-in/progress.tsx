import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/counts.ts';
import { ProgressBar } from '#ui/progress-bar.tsx';

export interface Done {
  done: number;
  total: number;
}

export function Progress({
  label,
  done,
  total,
  children,
}: Done & { label: string; children?: ReactNode }): ReactNode {
  return (
    <div className="grid gap-2">
      <ProgressBar label={label} percent={Math.round((100 * done) / total)} />
      <p className="text-sm text-muted">
        {label}: {formatCount(done)} of {formatCount(total)}. {children}
      </p>
    </div>
  );
}
