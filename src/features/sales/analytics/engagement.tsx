import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { LineChart } from '#ui/charts/line-chart.tsx';
import { Ranking, type Report } from './ranking.tsx';

type Figure = Exclude<keyof Report['days'][number], 'date'>;

export function Engagement({ days, pages, features }: Report): ReactNode {
  const points = (figure: Figure): { date: string; value: number }[] =>
    days.map((day) => ({ date: day.date, value: day[figure] }));
  const chart = (title: string, first: [string, Figure], second: [string, Figure]): ReactNode => (
    <LineChart
      title={title}
      format={formatCount}
      range={[0, Math.max(4, ...days.flatMap((day) => [day[first[1]], day[second[1]]]))]}
      series={[
        { label: first[0], tone: 'mind', points: points(first[1]) },
        { label: second[0], tone: 'good', dashes: '5 4', points: points(second[1]) },
      ]}
    />
  );
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <Card title="On the site">
        {chart('Number each day', ['Page views', 'pageViews'], ['Visits', 'visits'])}
      </Card>
      <Card title="In the app">
        {chart('Times each day', ['Features used', 'features'], ['Dashboard opened', 'dashboards'])}
      </Card>
      <Ranking title="Pages viewed" rows={pages} empty="Pages appear here once visitors allow analytics." />
      <Ranking
        title="Features used"
        rows={features}
        empty="Practices and assessments appear here once members allow analytics."
      />
    </div>
  );
}
