import { addDays, mondayOf } from '#domain/time/calendar.ts';

// A week runs from Monday to Sunday in the member's own dates, and is named by its Monday.

/** Lessons are dated only by the recent activity, which is kept for 30 days. */
const WEEKS_OPEN = 3;

/** From Friday a week is near enough its end to look back on. */
function latestWeek(today: string): string {
  return mondayOf(addDays(today, -4));
}

/** The weeks that a member can look back on, the latest first. Somebody new has only the one that they are in. */
export function weeksOpen(today: string, joinedOn: string): [string, ...string[]] {
  const [latest = mondayOf(today), ...earlier] = Array.from({ length: WEEKS_OPEN }, (_, back) =>
    addDays(latestWeek(today), -7 * back),
  ).filter((week) => week >= mondayOf(joinedOn));
  return [latest, ...earlier];
}

/** The week whose review the home offers, once the member has had three days of it. */
export function weekToReview(today: string, joinedOn: string): string | undefined {
  const week = latestWeek(today);
  const third = addDays(joinedOn, 2);
  return third <= today && third <= addDays(week, 6) ? week : undefined;
}
