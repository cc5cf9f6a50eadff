import * as z from 'zod';
import { addMonths, monthOf, monthsBetween, nameOf } from '#domain/consoles/overview/counts.ts';
import { COHORT_MONTHS, cohortsOver } from '#domain/consoles/overview/retention.ts';
import { revenueOver } from '#domain/consoles/overview/takings.ts';
import { runningTrend, type Trend } from '#domain/consoles/overview/trend.ts';
import { totalOf } from '#domain/sales/analytics/report.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { analyticsDays } from '#functions/features/sales/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { isStillCounting } from './count-earlier.ts';
import { readMonths } from './monthly-counts.ts';
import { periodQuery } from './period-query.ts';

const compared = z.object({ now: z.int(), before: z.int() });
const trend = compared.extend({ points: z.array(compared.extend({ date: z.string() })) });

export const readTrends = defineRoute({
  endpoint: 'GET /api/admin/trends',
  summary: 'Revenue, trials and the funnel against the period before, and retention by joining month',
  access: 'admin',
  query: periodQuery,
  reply: z.object({
    today: z.string(),
    /** The business's own currency comes first. */
    revenue: z.array(
      z.object({
        currency: z.string(),
        kept: trend,
        returned: compared,
        sources: z.array(compared.extend({ source: z.string().nullable() })),
      }),
    ),
    trials: trend,
    funnel: z.object({ visits: trend, leads: trend, signUps: trend, firstPayments: trend }),
    cohorts: z.array(
      z.object({ month: z.string(), joined: z.int(), paid: z.int(), paying: z.array(z.int()) }),
    ),
    /** What an earlier release stored is not all in these figures yet. */
    stillCounting: z.boolean(),
  }),
  async handle(dependencies, { query: { days } }) {
    const { db, clock, catalogue } = dependencies;
    const today = localDate(clock.now(), catalogue.site.timeZone);
    const [period, first, thisMonth] = [{ today, days }, addDays(today, 1 - 2 * days), monthOf(today)];
    const firstCohort = addMonths(thisMonth, 1 - COHORT_MONTHS);
    const [counts, { docs }, stillCounting] = await Promise.all([
      readMonths(db, monthsBetween(first < firstCohort ? monthOf(first) : firstCohort, thisMonth)),
      analyticsDays.in(db).where('date', '>=', first).get(),
      isStillCounting(dependencies),
    ]);
    const analytics = new Map(docs.map((day) => [day.id, day.data().counts]));
    const onSite = (event: string): Trend =>
      runningTrend(period, (date) => totalOf([analytics.get(date) ?? {}], event));
    const counted = (what: string): Trend => runningTrend(period, (date) => counts[nameOf(date, what)] ?? 0);
    return {
      today,
      revenue: revenueOver(counts, period, catalogue.pricing.currency),
      trials: counted('trials'),
      funnel: {
        visits: onSite('visit'),
        leads: onSite('lead_source'),
        signUps: counted('signUps'),
        firstPayments: counted('firstPayments'),
      },
      cohorts: cohortsOver(counts, firstCohort, thisMonth),
      stillCounting,
    };
  },
});
