import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { isNewText } from '#domain/members/sharing/share.ts';
import { activityIn, type PracticeLibrary } from '#domain/progress/practice/library.ts';
import { isFinished, sizingAfter, type SizedDay } from '#domain/progress/practice/lighter-day.ts';
import { EMPTY_RECORD, withDate, type PracticeRecord } from '#domain/progress/practice/record.ts';
import { paths } from '#domain/site/paths.ts';
import { noteActivity, unshareResponse } from '#functions/features/members/public.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { practiceDays, recordOf } from './collections.ts';
import { dayFor, readToday, viewToday, type TodayView } from './read-today.ts';

export function requireToday({ clock }: Dependencies, member: Member, date: string): void {
  if (date === memberDate(member, clock.now())) return;
  throw new ApiError('conflict', 'Only today’s practice can be changed, and a new day has begun.');
}

type Found = SizedDay & Pick<PracticeRecord, 'lastSet'>;

/** A device with no connection was showing these, so they are the day, whatever would be planned for it now. */
function asShown(library: PracticeLibrary, record: PracticeRecord, date: string, shown: string[]): Found {
  const { sizing, lastSet } = record;
  const activities = [...new Set(shown)].flatMap((id) => activityIn(library, id) ?? []);
  const setNow = activities
    .filter(({ id }) => (lastSet[id] ?? '') < date)
    .map(({ id }) => [id, date] as const);
  return {
    activities,
    sizing: { ...sizing, waiting: sizing.waiting.filter(({ id }) => !shown.includes(id)) },
    lastSet: { ...lastSet, ...Object.fromEntries(setNow) },
  };
}

/** The only way in which a day is written. It keeps the member's record in step, and gives today's practice. */
export async function changeDay(
  dependencies: Dependencies,
  member: Member,
  date: string,
  change: (day: SizedDay) => SizedDay,
  shown?: string[],
): Promise<TodayView> {
  const { db, clock } = dependencies;
  const reference = practiceDays.in(db, member.id).doc(date);
  const nights = await readRecentDays(dependencies, member.id);

  const view = await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(recordOf(db, member.id))).data() ?? EMPTY_RECORD;
    const stored = (await transaction.get(reference)).data()?.activities;
    // A late response to a day that others have followed changes nothing about how those were planned.
    const isLatest = Object.keys(before.done).every((other) => other <= date);
    const planned = isLatest
      ? await dayFor(dependencies, member, date, { stored, record: before, nights })
      : { ...before, activities: stored ?? [] };
    const { lastSet, ...found } =
      shown && !stored && shown.join() !== planned.activities.map(({ id }) => id).join()
        ? asShown(dependencies.catalogue.practice, before, date, shown)
        : planned;
    const day = change(found);

    const { activities } = day;
    const done = activities.filter(({ completed }) => completed).map(({ type }) => type);
    const record = {
      ...before,
      lastSet,
      sizing: isLatest ? sizingAfter(day, date) : before.sizing,
      done: { ...before.done, [date]: done },
      completedDates:
        isLatest || ((stored ?? shown) && done.length !== before.done[date]?.length)
          ? withDate(before.completedDates, date, isFinished(day, date))
          : before.completedDates,
    };
    for (const { id, response } of activities) {
      if (isNewText(stored?.find((activity) => activity.id === id)?.response ?? '', response))
        unshareResponse(dependencies, transaction, member.id, { date, item: id });
    }
    transaction.set(reference, { date, activities, updatedAt: clock.now() });
    transaction.set(recordOf(db, member.id), record);
    noteActivity(dependencies, transaction, member.id, {
      key: `practice-${date}`,
      title: done.length > 0 ? `Daily practice: ${done.length} of ${activities.length} done` : undefined,
      href: paths.practice,
    });
    return viewToday(dependencies, member, date, day, { record, nights });
  });
  return date === memberDate(member, clock.now()) ? view : readToday(dependencies, member);
}
