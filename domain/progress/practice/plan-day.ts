import { sizeOfTime, themeOfGoal } from '#domain/sales/onboarding/meanings.ts';
import type { GoalTag } from '#domain/site/themes.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { ACTIVITY_TYPES, type ActivityType } from './activity-types.ts';
import { activityIn, type Activity, type PracticeLibrary } from './library.ts';

export interface Wishes {
  goals: GoalTag[];
  count: number;
}

export function wishesOf(
  answers: { goals: string[]; timeCommitment: string } | null | undefined,
  activitiesADay: number | null,
): Wishes {
  return {
    goals: answers?.goals.flatMap((goal) => themeOfGoal(goal) ?? []) ?? [],
    count: activitiesADay ?? 1 + sizeOfTime(answers?.timeCommitment),
  };
}

const NO_REPEAT_DAYS = 30;
/** An activity is as good as new after this long, and one that serves a goal gets a head start. */
const FRESH_AFTER_DAYS = 120;
const GOAL_HEAD_START_DAYS = 45;

interface Days {
  joinedOn: string;
  today: string;
  lastSet: Record<string, string>;
}

/** The library's first practice goes in front, in place of the activity of its type, or else of the last. */
function withFirst(library: PracticeLibrary, activities: Activity[]): Activity[] {
  const [first] = ACTIVITY_TYPES.flatMap((type) => activityIn(library, library[type].first?.id ?? '') ?? []);
  if (!first) return activities;
  return [first, ...activities.filter(({ type }) => type !== first.type)].slice(0, activities.length);
}

/**
 * Today's activities, each of a different type. Looking at a day stores nothing, so the days since the last
 * stored one are planned again here, and what was shown on them does not come back either.
 */
export function planDay(
  library: PracticeLibrary,
  wishes: Wishes,
  { joinedOn, today, lastSet }: Days,
): { activities: Activity[]; lastSet: Days['lastSet'] } {
  const setOn = new Map(Object.entries(lastSet).map(([id, date]) => [id, dayIndex(date)]));
  const [first, last] = [dayIndex(joinedOn), dayIndex(today)];

  function choose(type: ActivityType, day: number): Activity {
    const merit = ({ id, goals }: PracticeLibrary[ActivityType]['activities'][number]): number => {
      const rested = Math.min(day - (setOn.get(id) ?? -Infinity), FRESH_AFTER_DAYS);
      const serves = rested > NO_REPEAT_DAYS && goals.some((goal) => wishes.goals.includes(goal));
      return rested + (serves ? GOAL_HEAD_START_DAYS : 0);
    };
    const { id, title, description, minutes } = library[type].activities.reduce((best, next) =>
      merit(next) > merit(best) ? next : best,
    );
    setOn.set(id, day);
    return { id, title, description, minutes, type, completed: false, response: '' };
  }

  let activities: Activity[] = [];
  for (let day = Math.min(last, Math.max(first, Math.max(...setOn.values()) + 1)); day <= last; day++) {
    const turn = (Math.max(0, day - first) * wishes.count) % ACTIVITY_TYPES.length;
    activities = [...ACTIVITY_TYPES, ...ACTIVITY_TYPES]
      .slice(turn, turn + wishes.count)
      .map((type) => choose(type, day));
  }
  if (Object.keys(lastSet).length === 0) activities = withFirst(library, activities);
  return { activities, lastSet: Object.fromEntries([...setOn].map(([id, day]) => [id, dateAt(day)])) };
}
