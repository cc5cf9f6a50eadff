import * as z from 'zod';
import { countsOn, figuresOn, PERIOD_DAYS } from '#domain/consoles/overview/figures.ts';
import { revenuesIn, revenueTotal } from '#domain/members/account/tally.ts';
import { sumByCurrency } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { addDays } from '#domain/time/calendar.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readHistory } from './history.ts';

const CHARTED_DAYS = 90;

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
  async handle(dependencies) {
    const { today, history } = await readHistory(dependencies);
    const { currency } = dependencies.catalogue.pricing;
    const dates = Array.from({ length: CHARTED_DAYS }, (_, index) =>
      addDays(today, index + 1 - CHARTED_DAYS),
    );
    const days = dates.flatMap((date) => {
      const counts = countsOn(history, date);
      if (!counts) return [];
      const { members: users = 0, payingMembers: paying = 0, [revenueTotal(currency)]: revenue = 0 } = counts;
      return { date, users, paying, revenue };
    });
    const periodStart = addDays(today, -PERIOD_DAYS);
    return {
      ...figuresOn(history, today, currency),
      currency,
      otherRevenue: sumByCurrency(revenuesIn(history[today] ?? {}), currency).slice(1),
      totalLeads: history[today]?.leads ?? 0,
      periodDays: PERIOD_DAYS,
      before: countsOn(history, periodStart) ? figuresOn(history, periodStart, currency) : null,
      days,
    };
  },
});
