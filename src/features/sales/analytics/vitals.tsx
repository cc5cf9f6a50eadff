import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { Empty } from '#ui/states.tsx';
import type { Report } from './ranking.tsx';

const MEANINGS: Record<string, string> = {
  LCP: 'Main content shown',
  INP: 'Response to a tap',
  CLS: 'Steadiness of the layout',
  FCP: 'First content shown',
  TTFB: 'First byte received',
};
const BANDS = ['good', 'fair', 'poor'] as const;
const TONES = { good: 'good', fair: 'caution', poor: 'bad' } as const;

export function Vitals({ vitals }: Report): ReactNode {
  if (vitals.length === 0)
    return (
      <Empty title="Nothing measured yet">
        The browsers of visitors who allow analytics report how fast each page was.
      </Empty>
    );
  return (
    <div className="grid gap-5 md:grid-cols-2">
      {vitals.map((vital) => {
        const loads = vital.good + vital.fair + vital.poor;
        const bars = BANDS.map((band) => {
          const percent = Math.round((100 * vital[band]) / loads);
          return { label: capitalise(band), tone: TONES[band], percent, text: `${percent}%` };
        });
        return (
          <Card
            key={vital.name}
            title={`${MEANINGS[vital.name]} (${vital.name})`}
            aside={<Badge tone={TONES[vital.verdict]}>{capitalise(vital.verdict)}</Badge>}
          >
            <Bars bars={bars} />
            <p className="mt-4 text-sm text-muted">
              From {plural(loads, 'page load')}. It is good when three in four are.
            </p>
          </Card>
        );
      })}
    </div>
  );
}
