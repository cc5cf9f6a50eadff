import * as z from 'zod';
import { countsOn, figuresOver } from '#domain/consoles/overview/figures.ts';
import { datesOf, periodBefore } from '#domain/consoles/overview/trend.ts';
import { revenuesIn, revenueTotal } from '#domain/members/account/tally.ts';
import { sumByCurrency } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readHistory } from './history.ts';
import { periodQuery } from './period-query.ts';

const LEAST_DAYS_LISTED = 90;

const figures = z.object({
  totalUsers: z.int(),
  activeSubscriptions: z.int(),
  monthlyRevenue: z.int(),
  churnRate: z.number().nullable(),
  trialConversion: z.number().nullable(),
  openTickets: z.int(),
});

export const readOverview = defineRoute({
  endpoint: 'GET /api/admin/overview',
  summary: 'The business in figures: now, a period ago and day by day',
  access: 'admin',
  query: periodQuery,
  reply: figures.extend({
    currency: z.string(),
    /** Monthly revenue in any other currency, which is in no other figure. */
    otherRevenue: z.array(moneySchema),
    totalLeads: z.int(),
    periodDays: z.int(),
    /** Null until the records go back that far. */
    before: figures.nullable(),
    days: z.array(z.object({ date: z.string(), users: z.int(), paying: z.int(), revenue: z.int() })),
  }),
  async handle(dependencies, { query }) {
    const { today, history } = await readHistory(dependencies);
    const { currency } = dependencies.catalogue.pricing;
    const period = { today, days: query.days };
    const dates = datesOf({ today, days: Math.max(LEAST_DAYS_LISTED, 2 * query.days) });
    const days = dates.flatMap((date) => {
      const counts = countsOn(history, date);
      if (!counts) return [];
      const { members: users = 0, payingMembers: paying = 0, [revenueTotal(currency)]: revenue = 0 } = counts;
      return { date, users, paying, revenue };
    });
    const earlier = periodBefore(period);
    return {
      ...figuresOver(history, period, currency),
      currency,
      otherRevenue: sumByCurrency(revenuesIn(history[today] ?? {}), currency).slice(1),
      totalLeads: history[today]?.leads ?? 0,
      periodDays: query.days,
      before: countsOn(history, earlier.today) ? figuresOver(history, earlier, currency) : null,
      days,
    };
  },
});
