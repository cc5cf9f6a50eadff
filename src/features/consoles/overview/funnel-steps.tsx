import type { ReactNode } from 'react';
import { Change } from './change.tsx';
import type { Measure } from './subjects.ts';

interface Props {
  steps: Measure[];
  chosen: Measure;
  onChoose: (step: Measure) => void;
}

/** The steps are counted apart, so one can outnumber the step before it, and then has no share. */
function shareOf(step: Measure, previous: Measure | undefined): string {
  const [part, whole] = [step.trend.now ?? 0, previous?.trend.now ?? 0];
  if (!previous || whole === 0 || part > whole) return '';
  return `${Number(((100 * part) / whole).toFixed(1))}% of ${previous.name.toLowerCase()}`;
}

export function FunnelSteps({ steps, chosen, onChoose }: Props): ReactNode {
  return (
    <ol className="grid shrink-0 grid-cols-2 content-start gap-1.5 lg:w-64 lg:grid-cols-1">
      {steps.map((step, index) => (
        <li key={step.name}>
          <button
            type="button"
            aria-pressed={step === chosen}
            onClick={() => onChoose(step)}
            className="grid size-full content-start items-baseline gap-x-3 rounded-control border px-3 py-2 text-left hover:bg-wash aria-pressed:border-ink lg:grid-cols-[1fr_auto] lg:*:even:text-right"
          >
            <span className="type-label">{step.name}</span>{' '}
            <span className="font-serif text-xl">{step.format(step.trend.now ?? 0)}</span>{' '}
            <span className="text-sm text-muted max-lg:order-1">{shareOf(step, steps[index - 1])}</span>{' '}
            <Change {...step.trend} format={step.format} />
          </button>
        </li>
      ))}
    </ol>
  );
}
