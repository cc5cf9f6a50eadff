import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { Empty } from '#ui/states.tsx';
import { Choices } from './choices.tsx';
import { FigureCards } from './figure-cards.tsx';
import { Picture } from './picture.tsx';
import type { Overview, Trends } from './replies.ts';
import { RetentionTable } from './retention-table.tsx';
import { RevenueBySource } from './revenue-by-source.tsx';
import { subjectsOf } from './subjects.ts';

function hasNothingToChart(
  { totalUsers, totalLeads }: Overview,
  { cohorts, revenue, funnel }: Trends,
): boolean {
  const visits = funnel.visits.now + funnel.visits.before;
  return (
    totalUsers + totalLeads + cohorts.length + visits === 0 && revenue.every(({ sources }) => !sources[0])
  );
}

export function BusinessFigures({ overview, trends }: { overview: Overview; trends: Trends }): ReactNode {
  const [chosen, choose] = useState<string>();
  const revenue = trends.revenue.find(({ currency }) => currency === chosen) ?? trends.revenue[0];
  if (!revenue || hasNothingToChart(overview, trends)) {
    const pricing = (
      <ButtonLink variant="secondary" href={paths.pricing}>
        Open your pricing page
      </ButtonLink>
    );
    return (
      <>
        <Card>
          <Empty title="Nothing to chart yet" action={pricing}>
            Revenue, members, trials and the funnel appear here with your first visitor. Share your pricing
            page, or add a client whom you already have.
          </Empty>
        </Card>
        <FigureCards overview={overview} />
      </>
    );
  }
  return (
    <>
      {trends.stillCounting && (
        <Notice kind="info">
          Earlier members and payments are still being counted. Refresh in a few minutes.
        </Notice>
      )}
      <Choices
        label="Currency"
        choices={trends.revenue}
        chosen={revenue}
        nameOf={({ currency }) => `Revenue in ${currency.toUpperCase()}`}
        onChoose={({ currency }) => choose(currency)}
      />
      <Picture subjects={subjectsOf(overview, trends, revenue)} days={overview.periodDays} />
      <FigureCards overview={overview} />
      <div className="grid gap-3 sm:gap-5 lg:grid-cols-5">
        <RevenueBySource {...revenue} />
        <RetentionTable cohorts={trends.cohorts} />
      </div>
    </>
  );
}
