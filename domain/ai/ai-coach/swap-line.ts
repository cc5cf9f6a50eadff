import { ApiError } from '#domain/errors.ts';
import { DAY_PARTS, GOAL_AREAS } from './plan-parts.ts';
import type { Plan } from './plan.ts';

export const PLAN_LISTS = [...DAY_PARTS, ...GOAL_AREAS] as const;

export interface Swap {
  list: (typeof PLAN_LISTS)[number];
  /** Either may be empty, to add a line or to drop one. */
  remove: string;
  add: string;
}

export function linesIn({ dailyActions, weeklyGoals }: Plan, list: Swap['list']): string[] {
  return { ...dailyActions, ...weeklyGoals }[list];
}

/** Changes one daily action or weekly goal. Doing it again changes nothing. The result is not validated. */
export function swapLine(plan: Plan, { list, remove, add }: Swap): Plan {
  const lines = linesIn(plan, list);
  const isThere = lines.includes(remove);
  if (remove && add && !isThere && !lines.includes(add))
    throw new ApiError('conflict', `Your plan no longer has the line “${remove}”.`);
  const swapped = isThere ? lines.map((line) => (line === remove ? add : line)) : [...lines, add];
  const part = list in plan.dailyActions ? 'dailyActions' : 'weeklyGoals';
  return { ...plan, [part]: { ...plan[part], [list]: [...new Set(swapped)].filter(Boolean) } };
}
