import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { ProgressBar } from '#ui/progress-bar.tsx';

export interface Progress {
  title: string;
  percent: number;
  totalModules: number;
  completedModules: number;
}

export function CourseProgress({ title, percent, totalModules, completedModules }: Progress): ReactNode {
  return (
    <div className="grid gap-2">
      <p className="flex justify-between gap-4 text-sm text-muted">
        <span>
          {completedModules} of {plural(totalModules, 'lesson')} complete
        </span>
        <span className="font-semibold text-ink">{percent}%</span>
      </p>
      <ProgressBar label={`Progress in ${title}`} percent={percent} />
    </div>
  );
}
