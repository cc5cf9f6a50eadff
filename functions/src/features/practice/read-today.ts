import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { entitlement } from '#domain/billing/membership.ts';
import { activitySchema, type Activity } from '#domain/practice/library.ts';
import { planDay } from '#domain/practice/plan-day.ts';
import { streakOf, streakSchema } from '#domain/practice/streak.ts';
import { calendarDate, daysBetween, localDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { practiceDays, practiceSummaries, SUMMARY_ID } from './collections.ts';

export const todayView = z.object({
  today: calendarDate,
  activities: z.array(activitySchema.extend({ tips: z.array(z.string()) })),
  streak: streakSchema,
  /** A lapsed member can read their practice but not add to it. */
  locked: z.boolean(),
});

export type TodayView = z.input<typeof todayView>;

/** A day is stored only once the member saves something; until then it is worked out afresh. */
export function plannedActivities({ catalogue }: Dependencies, member: Member, date: string): Activity[] {
  return planDay(catalogue.practice, daysBetween(localDate(member.createdAt, member.timeZone), date));
}

export function viewToday(
  { catalogue, clock }: Dependencies,
  member: Member,
  { today, activities, completedDates }: { today: string; activities: Activity[]; completedDates: string[] },
): TodayView {
  return {
    today,
    activities: activities.map((activity) => ({ ...activity, tips: catalogue.practice[activity.type].tips })),
    streak: streakOf(completedDates, today),
    locked: entitlement(member.membership, 'practice', clock.now()) !== 'allowed',
  };
}

export async function readToday(dependencies: Dependencies, member: Member): Promise<TodayView> {
  const { db, clock } = dependencies;
  const today = localDate(clock.now(), member.timeZone);
  const [day, summary] = await Promise.all([
    practiceDays.in(db, member.id).doc(today).get(),
    practiceSummaries.in(db, member.id).doc(SUMMARY_ID).get(),
  ]);
  return viewToday(dependencies, member, {
    today,
    activities: day.data()?.activities ?? plannedActivities(dependencies, member, today),
    completedDates: summary.data()?.completedDates ?? [],
  });
}

export const readTodayRoute = defineRoute({
  endpoint: 'GET /api/practice/today',
  summary: 'Today’s activities and the streak',
  access: 'member',
  reply: todayView,
  handle: (dependencies, { caller }) => readToday(dependencies, caller),
});
