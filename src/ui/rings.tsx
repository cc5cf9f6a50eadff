import type { ReactNode } from 'react';
import { PILLARS, type Pillar } from '#domain/site/pillars.ts';
import { TEXT_TONE } from './tones.ts';

export const MARK: Record<Pillar, number> = { heart: 86, mind: 78, spirit: 68 };

interface Props {
  /** How far round each ring goes, in percent. Left out, the rings are the brand's mark. */
  values?: Record<Pillar, number>;
  /** In hundredths of the width. */
  stroke?: number;
  gap?: number;
  className?: string;
}

/** The mark, the progress figure and the illustration. It is hidden from screen readers: say any figure in text. */
export function Rings({ values = MARK, stroke = 9, gap = 4.5, className }: Props): ReactNode {
  return (
    <svg viewBox="0 0 100 100" className={className} aria-hidden="true" fill="none" strokeWidth={stroke}>
      {PILLARS.map((pillar, index) => {
        const ring = { cx: 50, cy: 50, r: 50 - stroke / 2 - index * (stroke + gap) };
        return (
          <g key={pillar} className={TEXT_TONE[pillar]} stroke="currentColor" transform="rotate(-90 50 50)">
            <circle {...ring} opacity={0.13} />
            {values[pillar] > 0 && (
              <circle
                {...ring}
                pathLength={100}
                strokeDasharray={`${values[pillar]} 100`}
                strokeLinecap="round"
              />
            )}
          </g>
        );
      })}
    </svg>
  );
}
