import * as z from 'zod';
import { MEASURES, standingOn } from '#domain/recovery/recovery/baseline.ts';
import { insightsSchema } from '#domain/recovery/recovery/insights.ts';
import { oneDecimal } from '#domain/text/numbers.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { readInsights, readRecentDays, readRecoverySummary } from '#functions/features/recovery/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readRecommendations } from '../recommendations/read-recommendations.ts';

export const readDataCounts = defineRoute({
  endpoint: 'GET /api/polar/data-counts',
  summary: 'How many nights and workouts are held',
  part: 'recovery',
  access: 'member',
  reply: z.object({ sleepRecords: z.int(), workoutRecords: z.int() }),
  async handle(dependencies, { caller }) {
    const { counts } = await readRecoverySummary(dependencies, caller.id);
    return { sleepRecords: counts.nights, workoutRecords: counts.workouts };
  },
});

const figure = z.number().transform(oneDecimal).nullable().default(null);

export const readLatestMetrics = defineRoute({
  endpoint: 'GET /api/polar/latest-metrics',
  summary: 'The latest night. Null is "not measured"',
  part: 'recovery',
  access: 'member',
  reply: z.object({
    date: calendarDate.nullable().default(null),
    sleep_charge: figure,
    sleep_rating: figure,
    ans_charge: figure,
    ans_rating: figure,
    recharge_rating: figure,
    hrv_ms: figure,
    usual_hrv_ms: figure,
    breathing_rate: figure,
    sleep_cycles: figure,
    rem_sleep_percent: figure,
    deep_sleep_percent: figure,
    light_sleep_percent: figure,
    sleep_duration_hours: figure,
    sleep_efficiency_percent: figure,
  }),
  async handle(dependencies, { caller }) {
    const days = await readRecentDays(dependencies, caller.id);
    const night = days.findLast(({ sleep, recharge }) => sleep ?? recharge);
    if (!night) return {};
    const { date, sleep, recharge } = night;
    // Polar divides by the span and not the time asleep, and the figures here should match its app's.
    const share = (minutes?: number | null): number | null =>
      minutes && sleep?.spanMinutes ? (100 * minutes) / sleep.spanMinutes : null;
    return {
      date,
      sleep_charge: sleep?.score,
      sleep_rating: sleep?.rating,
      ans_charge: recharge?.ansCharge,
      ans_rating: recharge?.ansRating,
      recharge_rating: recharge?.rating,
      hrv_ms: recharge?.hrvMs,
      usual_hrv_ms: standingOn(MEASURES.hrv, night, days)?.usual,
      breathing_rate: recharge?.breathingRate,
      sleep_cycles: sleep?.cycles,
      rem_sleep_percent: share(sleep?.remMinutes),
      deep_sleep_percent: share(sleep?.deepMinutes),
      light_sleep_percent: share(sleep?.lightMinutes),
      sleep_duration_hours: sleep?.asleepMinutes && sleep.asleepMinutes / 60,
      sleep_efficiency_percent: sleep?.efficiencyPercent,
    };
  },
});

export const readPerformanceInsights = defineRoute({
  endpoint: 'GET /api/polar/performance-insights',
  summary: 'Recovery, readiness, stress and trends, with the recommendations that rest on health data',
  part: 'recovery',
  access: 'member',
  reply: insightsSchema.extend({ recommendations: z.array(z.string()) }),
  async handle(dependencies, { caller }) {
    const [insights, open] = await Promise.all([
      readInsights(dependencies, caller),
      readRecommendations(dependencies, caller),
    ]);
    const aboutHealth = open.filter(({ sources }) => sources.some(({ kind }) => kind === 'health'));
    return { ...insights, recommendations: aboutHealth.map(({ title }) => title) };
  },
});
