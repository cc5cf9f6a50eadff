import type { Member } from '#domain/members/account/member.ts';
import { isRestDay, type PracticeRecord } from '#domain/progress/practice/record.ts';
import { addDays } from '#domain/time/calendar.ts';
import { DAYS_AHEAD } from '#domain/time/offline.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { plannerFor, withTips, type TodayView } from './read-today.ts';

/** The coming days as they are likely to be, for a device that may open on one of them with no connection. */
export async function readDaysAhead(
  dependencies: Dependencies,
  member: Member,
  today: string,
  record: PracticeRecord,
): Promise<Pick<TodayView, 'today' | 'activities' | 'resting'>[]> {
  const plan = await plannerFor(dependencies, member, addDays(today, 1), record);
  let lastSet = today in record.done ? record.lastSet : plan(today).lastSet;
  return Array.from({ length: DAYS_AHEAD }, (_, index) => {
    const date = addDays(today, index + 1);
    const day = plan(date, lastSet);
    ({ lastSet } = day);
    return {
      today: date,
      activities: withTips(dependencies, day.activities),
      resting: isRestDay(record, date),
    };
  });
}
