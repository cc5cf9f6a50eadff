import { lazy, Suspense, type ReactNode } from 'react';
import type { LineChartProps } from './line-plot.tsx';

const LinePlot = lazy(() => import('./line-plot.tsx'));

/** Figures by date. The drawing code loads only when a chart is on screen. */
export function LineChart(props: LineChartProps): ReactNode {
  return (
    <Suspense fallback={<div aria-busy="true" className="h-64 rounded-control bg-wash" />}>
      <LinePlot {...props} />
    </Suspense>
  );
}
