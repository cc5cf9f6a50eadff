import type { ReactNode } from 'react';
import { scale } from './scale.ts';

type Figures = (number | null)[];

/** The shape of a figure over a period, over that of the period before. It is a glimpse of a chart that stands nearby. */
export function Sparkline({ now, before }: { now: Figures; before: Figures }): ReactNode {
  const x = scale([0, now.length - 1], [0, 100]);
  const y = scale([0, Math.max(1, ...[...now, ...before].map(Number))], [30, 2]);
  const through = (figures: Figures): string =>
    figures.flatMap((figure, index) => (figure === null ? [] : `${x(index)},${y(figure)}`)).join(' ');
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 100 32"
      preserveAspectRatio="none"
      className="h-7 w-full fill-none *:[vector-effect:non-scaling-stroke] sm:h-11"
    >
      <polyline points={through(before)} strokeWidth={1.5} strokeDasharray="3 3" className="stroke-edge" />
      <polyline points={through(now)} strokeWidth={2} strokeLinejoin="round" className="stroke-mind" />
    </svg>
  );
}
