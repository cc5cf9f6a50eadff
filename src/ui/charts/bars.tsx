import type { ReactNode } from 'react';
import { TEXT_TONE, type Tone } from '../tones.ts';

interface Bar {
  label: string;
  /** How much of the track is filled. */
  percent: number;
  /** The figure in words, which is all that a screen reader gets. */
  text: ReactNode;
  tone?: Tone;
}

export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  return (
    <ul className="grid gap-3.5">
      {bars.map(({ label, percent, text, tone = 'mind' }) => (
        <li key={label}>
          <div className="mb-1.5 flex flex-wrap items-baseline justify-between gap-x-4 text-[0.9375rem]">
            <span className="font-medium">{label}</span>{' '}
            <span className="text-muted tabular-nums">{text}</span>
          </div>
          <div className={`h-2 rounded-full bg-current/13 ${TEXT_TONE[tone]}`}>
            <div className="h-full rounded-full bg-current" style={{ width: `${percent}%` }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
