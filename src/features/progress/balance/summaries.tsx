import type { ReactNode } from 'react';
import { NAMES } from '#business';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import type { Reply } from '#lib/api/types.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { LineChart } from '#ui/charts/line-chart.tsx';
import { Figures } from '#ui/figures.tsx';
import { Empty } from '#ui/states.tsx';
import { OutcomeBars } from '../outcomes/outcome-bars.tsx';
import { BalanceCard } from './balance-card.tsx';

type Kokoro = Reply<'GET /api/kokoro'>;

export function Overview({ day, journalEntries, outcomes, balance, wroteToday }: Kokoro): ReactNode {
  return (
    <div className="grid gap-5">
      <Card>
        <Figures
          figures={{
            'Journal entries': journalEntries,
            Outcomes: outcomes.length,
            Days: day,
            Overall: `${balance.overall}%`,
          }}
        />
      </Card>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href={paths.journal}>
          {wroteToday ? 'Add to today’s entry' : 'Write in journal'}
        </ButtonLink>
        <ButtonLink href={paths.outcomes} variant="secondary">
          Track outcomes
        </ButtonLink>
        <ButtonLink href={paths.development} variant="secondary">
          View progress
        </ButtonLink>
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <BalanceCard balance={balance} />
        <Card title="Outcomes">
          {outcomes.length > 0 ? (
            <OutcomeBars outcomes={outcomes} />
          ) : (
            <p className="text-muted">
              Set one outcome with a baseline and a deadline, and its pace will show here.
            </p>
          )}
        </Card>
      </div>
    </div>
  );
}

const LINES = [
  { part: 'heart', label: NAMES.heart, tone: 'heart', dashes: undefined },
  { part: 'mind', label: NAMES.mind, tone: 'mind', dashes: '7 3' },
  { part: 'spirit', label: NAMES.spirit, tone: 'spirit', dashes: '2 3' },
  { part: 'integration', label: 'Integration', tone: 'muted', dashes: '10 3 2 3' },
] as const;

export function Progress({ trend, balance }: Kokoro): ReactNode {
  const series = LINES.map(({ part, ...line }) => ({
    ...line,
    points: trend.map((point) => ({ date: point.date, value: point.balance[part] })),
  }));
  return (
    <div className="grid items-start gap-5 xl:grid-cols-[2fr_1fr]">
      <Card title="Development">
        {trend.length > 1 ? (
          <LineChart title="Share of days" series={series} range={[0, 100]} format={(value) => `${value}%`} />
        ) : (
          <Empty title="Too early for a line">{spell`Practise or write on each of your first few days. The chart begins on day 4.`}</Empty>
        )}
      </Card>
      <BalanceCard balance={balance}>
        <div className="mt-5 grid gap-2 text-sm text-muted">
          <p>
            Each figure is the share of your last 30 days (7 at the least) on which you did one of that
            pillar’s activities or wrote its part of the journal.
          </p>
          <p>
            Reflection and connection count for {NAMES.heart}, creation and learning for {NAMES.mind}, and
            action for {NAMES.spirit}.
          </p>
          <p>
            A day counts for integration if you wrote that part, or gave something to all three. Overall is
            the mean of the four.
          </p>
        </div>
      </BalanceCard>
    </div>
  );
}
