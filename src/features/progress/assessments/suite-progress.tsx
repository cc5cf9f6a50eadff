import type { ReactNode } from 'react';
import { percentComplete } from '#domain/progress/practice/progress.ts';
import { paths } from '#domain/site/paths.ts';
import { Fold } from '#ui/fold.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { Tick } from '#ui/tick.tsx';
import type { Status } from './queries.ts';

export function suiteOf(statuses: Status[]): Status[] {
  return statuses.filter(({ kind }) => kind !== 'brand');
}

function stateOf({ recent: [latest], answered, questionCount }: Status): string {
  if (latest) return `Completed: ${latest.result.headline}`;
  return answered > 0 ? `Pending, ${answered} of ${questionCount} answered` : 'Pending';
}

export function SuiteProgress({
  statuses,
  described = false,
  className,
}: {
  statuses: Status[];
  described?: boolean;
  className?: string;
}): ReactNode {
  const suite = suiteOf(statuses);
  const percent = percentComplete(suite.map(({ recent }) => ({ completed: recent.length > 0 })));
  return (
    <Fold
      title={described ? 'Your progress' : 'Assessments'}
      aside={`${percent}% done`}
      className={className}
      open={described || undefined}
    >
      <ProgressBar label="Assessments completed" percent={percent} />
      <ul className="mt-4 grid gap-3 sm:grid-cols-2">
        {suite.map((status) => (
          <li key={status.kind} className="grid">
            <a
              href={paths.assessment(status.kind)}
              className="flex gap-3 rounded-control border p-3.5 transition hover:border-edge"
            >
              <Tick done={status.recent.length > 0} />
              <span className="grid content-start gap-0.5">
                <span className="font-medium">{status.title}</span>
                {described && (
                  <span className="text-[0.9375rem]">
                    {status.description} <span className="whitespace-nowrap">{status.duration}.</span>
                  </span>
                )}
                <span className="text-sm text-muted">{stateOf(status)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
