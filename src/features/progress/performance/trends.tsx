import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { oneDecimal } from '#domain/text/numbers.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { LineChart } from '#ui/charts/line-chart.tsx';
import type { LineChartProps } from '#ui/charts/line-plot.tsx';
import { Few } from '#ui/few.tsx';
import { Loaded } from '#ui/states.tsx';

const PERIODS = ['7', '30', '90'] as const;

type Day = Reply<'GET /api/performance/trends'>['days'][number];

interface Chart extends Omit<LineChartProps, 'series'> {
  heading: string;
  empty: string;
  series: (Omit<LineChartProps['series'][number], 'points'> & {
    field: Exclude<keyof Day, 'date'>;
    per?: number;
  })[];
}

const NO_NIGHTS = 'No Polar nights in this period. Connect a watch under Integrations.';

const CHARTS: Chart[] = [
  {
    heading: 'Sleep stages',
    title: 'Hours a night, from Polar',
    empty: NO_NIGHTS,
    stacked: true,
    format: (hours) => `${oneDecimal(hours)} h`,
    series: [
      { label: 'Deep', tone: 'mind', field: 'deepMinutes', per: 60 },
      { label: 'REM', tone: 'spirit', field: 'remMinutes', per: 60 },
      { label: 'Light', tone: 'muted', field: 'lightMinutes', per: 60 },
    ],
  },
  {
    heading: 'Recovery',
    title: 'Our score from Polar or check-ins. 70 is your usual',
    empty: 'A score takes six nights or check-ins within four weeks.',
    format: String,
    range: [0, 100],
    series: [{ label: 'Recovery', tone: 'good', field: 'recovery' }],
  },
  {
    heading: 'HRV',
    title: 'Heart rate variability asleep, from Polar',
    empty: NO_NIGHTS,
    format: (ms) => `${ms} ms`,
    series: [{ label: 'HRV', tone: 'heart', field: 'hrvMs' }],
  },
  {
    heading: 'Practice',
    title: 'Activities done each day',
    empty: 'No practice in this period.',
    stacked: true,
    format: String,
    range: [0, 5],
    series: [{ label: 'Activities', tone: 'mind', field: 'activities' }],
  },
  {
    heading: 'Check-ins',
    title: 'Your answers, from 1 to 5',
    empty: 'No check-ins in this period. You can make one on Today.',
    format: String,
    range: [1, 5],
    series: [
      { label: 'Energy', tone: 'good', field: 'energy' },
      { label: 'Focus', tone: 'mind', dashes: '6 3', field: 'focus' },
      { label: 'Stress', tone: 'heart', dashes: '2 3', field: 'stress' },
    ],
  },
];

function TrendCard({ chart: { heading, empty, ...chart }, days }: { chart: Chart; days: Day[] }): ReactNode {
  const series = chart.series.map(({ field, per = 1, ...look }) => ({
    ...look,
    points: days.flatMap(({ date, [field]: value }) =>
      value === null ? [] : [{ date, value: value / per }],
    ),
  }));
  return (
    <Card title={heading} className="lg:first:col-span-2">
      {series.some(({ points }) => points.some(({ value }) => value > 0 || !chart.stacked)) ? (
        <LineChart {...chart} series={series} daily={days.map(({ date }) => date)} />
      ) : (
        <p className="text-muted">{empty}</p>
      )}
    </Card>
  );
}

export default function Trends(): ReactNode {
  const [period, setPeriod] = useState<(typeof PERIODS)[number]>('30');
  const query = useRead('GET /api/performance/trends', {
    query: { days: period },
    placeholderData: keepPreviousData,
  });
  return (
    <div className="grid gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div role="group" aria-label="Period" className="flex gap-2">
          {PERIODS.map((days) => (
            <Button
              key={days}
              variant={days === period ? 'primary' : 'secondary'}
              aria-pressed={days === period}
              onClick={() => setPeriod(days)}
            >
              {days} days
            </Button>
          ))}
        </div>
        <p className="text-sm text-muted">A gap is a day with no reading. It is left out of every average.</p>
      </div>
      <Loaded query={query}>
        {({ days }) => (
          <div aria-busy={query.isPlaceholderData} className="grid gap-5 lg:grid-cols-2">
            <Few first={3}>
              {CHARTS.filter(({ heading }) => heading === 'Practice' || offers('recovery')).map((chart) => (
                <TrendCard key={chart.heading} chart={chart} days={days} />
              ))}
            </Few>
          </div>
        )}
      </Loaded>
    </div>
  );
}
