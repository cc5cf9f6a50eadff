import type { ReactNode } from 'react';

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full rounded-full bg-action transition-[width] duration-300"
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
