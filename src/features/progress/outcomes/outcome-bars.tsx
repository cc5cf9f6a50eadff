import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import type { Tone } from '#ui/tones.ts';
import type { Tracked } from './queries.ts';

const STATUSES: Record<Tracked['status'], { label: string; tone: Tone }> = {
  completed: { label: 'Completed', tone: 'good' },
  ahead: { label: 'Ahead', tone: 'mind' },
  'on-track': { label: 'On track', tone: 'caution' },
  behind: { label: 'Behind', tone: 'bad' },
};

export function PaceBadge({ status }: Pick<Tracked, 'status'>): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export function OutcomeBars({ outcomes }: { outcomes: Omit<Tracked, 'log'>[] }): ReactNode {
  return (
    <Bars
      bars={outcomes.map(({ name, percent, status }) => ({
        label: name,
        percent,
        tone: STATUSES[status].tone,
        text: `${percent}%, ${STATUSES[status].label.toLowerCase()}`,
      }))}
    />
  );
}
