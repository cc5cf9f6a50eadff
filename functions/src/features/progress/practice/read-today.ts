import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate, rhythmSchema } from '#domain/members/account/rhythm.ts';
import { achievementSchema, achievementsOf, countByType } from '#domain/progress/practice/achievements.ts';
import { ACTIVITY_TYPES } from '#domain/progress/practice/activity-types.ts';
import { activitySchema, type Activity } from '#domain/progress/practice/library.ts';
import { beginDay, lighten, movedOn, type SizedDay } from '#domain/progress/practice/lighter-day.ts';
import { planDay, wishesOf } from '#domain/progress/practice/plan-day.ts';
import { EMPTY_RECORD, isRestDay, type PracticeRecord } from '#domain/progress/practice/record.ts';
import { streakOf, streakSchema } from '#domain/progress/practice/streak.ts';
import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { addDays, calendarDate, localDate } from '#domain/time/calendar.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { practiceDays, recordOf } from './collections.ts';

/** An activity that moved on a day when nothing was saved is remembered for this long. */
const UNSTORED_DAYS = 14;

export const todayView = z.object({
  today: calendarDate,
  activities: z.array(activitySchema.extend({ tips: z.array(z.string()) })),
  streak: streakSchema,
  resting: z.boolean(),
  /** Why the day is lighter, and the title of what moved. It is health data, for the member alone. */
  lighter: z.object({ reason: z.string(), moved: z.string() }).nullable(),
  doneByType: z.record(z.enum(ACTIVITY_TYPES), z.int()),
  achievements: z.array(achievementSchema),
  rhythm: rhythmSchema,
  /** A lapsed member can read their practice but not add to it. */
  locked: z.boolean(),
});

export type TodayView = z.input<typeof todayView>;

/** A day is stored only once the member saves something; until then it is worked out afresh. */
export async function plannerFor(
  dependencies: Dependencies,
  member: Member,
  today: string,
  record: PracticeRecord,
): Promise<(date: string, lastSet?: PracticeRecord['lastSet']) => ReturnType<typeof planDay>> {
  const { focus } = record;
  const wishes = wishesOf(await readMemberAnswers(dependencies, member.id), member.rhythm.activitiesADay);
  if (focus && today <= focus.until) wishes.goals = [focus.goal];
  const joinedOn = localDate(member.createdAt, member.timeZone);
  return (date, lastSet = record.lastSet) =>
    planDay(dependencies.catalogue.practice, wishes, { joinedOn, today: date, lastSet });
}

interface Known {
  record: PracticeRecord;
  nights: RecoveryDay[];
}

/** Today as it stands, sized to the member's recovery. */
export async function dayFor(
  dependencies: Dependencies,
  member: Member,
  today: string,
  { stored, record, nights }: Known & { stored: Activity[] | undefined },
): Promise<SizedDay & Pick<PracticeRecord, 'lastSet'>> {
  const wasPoor = (date: string): boolean => poorNights(nights, date) !== null;
  const sized = (day: SizedDay): SizedDay => (wasPoor(today) ? lighten(day, today) : day);
  if (stored) return { ...sized({ activities: stored, sizing: record.sizing }), lastSet: record.lastSet };

  const plan = await plannerFor(dependencies, member, today, record);
  const lastStored = Object.keys(record.done).sort().at(-1) ?? '';
  const unstored = Array.from({ length: UNSTORED_DAYS }, (_, index) =>
    addDays(today, index - UNSTORED_DAYS),
  ).filter((date) => date > lastStored && date >= localDate(member.createdAt, member.timeZone));
  const day = beginDay(record.sizing, { today, unstored, wasPoor, planOn: (date) => plan(date).activities });
  return { ...sized(day), lastSet: plan(today).lastSet };
}

export function withTips({ catalogue }: Dependencies, activities: Activity[]): TodayView['activities'] {
  return activities.map((activity) => ({ ...activity, tips: catalogue.practice[activity.type].tips }));
}

export function viewToday(
  dependencies: Dependencies,
  member: Member,
  today: string,
  { activities, sizing }: SizedDay,
  { record, nights }: Known,
): TodayView {
  const moved = movedOn(today, sizing);
  const reason = poorNights(nights, today)?.reason ?? 'Earlier today, your nights looked poorer than usual.';
  const streak = streakOf(record, today);
  const doneByType = countByType(record);
  return {
    today,
    activities: withTips(dependencies, activities),
    streak,
    resting: isRestDay(record, today),
    lighter: moved ? { reason, moved: moved.title } : null,
    doneByType,
    achievements: achievementsOf(doneByType, streak),
    rhythm: member.rhythm,
    locked: isLocked(dependencies, member, 'practice'),
  };
}

export async function readPracticeRecord({ db }: Dependencies, memberId: string): Promise<PracticeRecord> {
  return (await recordOf(db, memberId).get()).data() ?? EMPTY_RECORD;
}

/** Pass `recentDays` and `wholeRecord` where something else reads them too. */
export async function readToday(
  dependencies: Dependencies,
  member: Member,
  recentDays = readRecentDays(dependencies, member.id),
  wholeRecord = readPracticeRecord(dependencies, member.id),
): Promise<TodayView> {
  const today = memberDate(member, dependencies.clock.now());
  const [stored, record, nights] = await Promise.all([
    practiceDays.in(dependencies.db, member.id).doc(today).get(),
    wholeRecord,
    recentDays,
  ]);
  const day = await dayFor(dependencies, member, today, {
    stored: stored.data()?.activities,
    record,
    nights,
  });
  return viewToday(dependencies, member, today, day, { record, nights });
}

export const readTodayRoute = defineRoute({
  endpoint: 'GET /api/practice/today',
  summary: 'Today’s activities, the streak and the achievements',
  access: 'member',
  reply: todayView,
  handle: (dependencies, { caller }) => readToday(dependencies, caller),
});
