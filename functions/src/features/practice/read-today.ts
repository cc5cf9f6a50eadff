import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { achievementSchema, achievementsOf, countByType } from '#domain/practice/achievements.ts';
import { ACTIVITY_TYPES } from '#domain/practice/activity-types.ts';
import { activitySchema, type Activity } from '#domain/practice/library.ts';
import { planDay, wishesOf } from '#domain/practice/plan-day.ts';
import { EMPTY_RECORD, isRestDay, type PracticeRecord } from '#domain/practice/record.ts';
import { memberDate, rhythmSchema } from '#domain/practice/rhythm.ts';
import { streakOf, streakSchema } from '#domain/practice/streak.ts';
import { calendarDate, localDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readMemberAnswers } from '../onboarding/public.ts';
import { practiceDays, recordOf } from './collections.ts';

export const todayView = z.object({
  today: calendarDate,
  activities: z.array(activitySchema.extend({ tips: z.array(z.string()) })),
  streak: streakSchema,
  resting: z.boolean(),
  doneByType: z.record(z.enum(ACTIVITY_TYPES), z.int()),
  achievements: z.array(achievementSchema),
  rhythm: rhythmSchema,
  /** A lapsed member can read their practice but not add to it. */
  locked: z.boolean(),
});

export type TodayView = z.input<typeof todayView>;

/** A day is stored only once the member saves something; until then it is worked out afresh. */
export async function planFor(
  dependencies: Dependencies,
  member: Member,
  today: string,
  { lastSet }: PracticeRecord,
): Promise<ReturnType<typeof planDay>> {
  const wishes = wishesOf(await readMemberAnswers(dependencies, member.id), member.rhythm.activitiesADay);
  return planDay(dependencies.catalogue.practice, wishes, {
    joinedOn: localDate(member.createdAt, member.timeZone),
    today,
    lastSet,
  });
}

export function viewToday(
  dependencies: Dependencies,
  member: Member,
  today: string,
  activities: Activity[],
  record: PracticeRecord,
): TodayView {
  const streak = streakOf(record, today);
  const doneByType = countByType(record);
  return {
    today,
    activities: activities.map((activity) => ({
      ...activity,
      tips: dependencies.catalogue.practice[activity.type].tips,
    })),
    streak,
    resting: isRestDay(record, today),
    doneByType,
    achievements: achievementsOf(doneByType, streak),
    rhythm: member.rhythm,
    locked: isLocked(dependencies, member, 'practice'),
  };
}

export async function readPracticeRecord({ db }: Dependencies, memberId: string): Promise<PracticeRecord> {
  return (await recordOf(db, memberId).get()).data() ?? EMPTY_RECORD;
}

export async function readToday(dependencies: Dependencies, member: Member): Promise<TodayView> {
  const today = memberDate(member, dependencies.clock.now());
  const [day, record] = await Promise.all([
    practiceDays.in(dependencies.db, member.id).doc(today).get(),
    readPracticeRecord(dependencies, member.id),
  ]);
  const { activities } = day.data() ?? (await planFor(dependencies, member, today, record));
  return viewToday(dependencies, member, today, activities, record);
}

export const readTodayRoute = defineRoute({
  endpoint: 'GET /api/practice/today',
  summary: 'Today’s activities, the streak and the achievements',
  access: 'member',
  reply: todayView,
  handle: (dependencies, { caller }) => readToday(dependencies, caller),
});
