import type { DayAction } from '#domain/coaching/coaching/action.ts';
import { offers } from '#domain/site/offered.ts';
import type { Home } from './use-home.ts';

export const CHECK_IN = 'check-in';
export const JOURNAL = 'journal';

export type Step = { id: string; isDue: boolean } & (
  | { kind: typeof CHECK_IN | typeof JOURNAL }
  | { kind: 'activity'; activity: Home['activities'][number] }
  | { kind: 'action'; action: DayAction }
);

/**
 * All that can be done on Today, in the order in which it is asked for. The check-in leads, since it can lighten the
 * day. Somebody new is asked only for practice, the shortest first, and meets the rest once they have done one.
 */
export function stepsOf({
  today,
  activities,
  resting,
  hasPractised,
  checkIn,
  wrote,
  fromCoach,
}: Home): Step[] {
  const practice = hasPractised ? activities : activities.toSorted((a, b) => a.minutes - b.minutes);
  return [
    ...(offers('recovery')
      ? [{ id: CHECK_IN, kind: CHECK_IN, isDue: hasPractised && !checkIn } as const]
      : []),
    ...practice.map((activity): Step => ({
      id: activity.id,
      kind: 'activity',
      activity,
      isDue: !resting && !activity.completed,
    })),
    ...fromCoach.actions.map((action): Step => ({
      id: action.id,
      kind: 'action',
      action,
      isDue: !action.doneOn && action.dueOn <= today,
    })),
    { id: JOURNAL, kind: JOURNAL, isDue: hasPractised && !wrote },
  ];
}
