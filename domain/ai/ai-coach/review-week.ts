import { poorNights } from '#domain/recovery/recovery/poor-nights.ts';
import { plural } from '#domain/text/counts.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import type { Advice, Context } from './context.ts';
import { AREA_OF_CATEGORY, outcomeGoal } from './draft-plan.ts';
import { describeOutcome } from './phrases.ts';
import { DAY_PARTS, MAX_LINES, PLAN_DAYS, type GOAL_AREAS } from './plan-parts.ts';
import { dailyLines, weeklyLines } from './plan-standing.ts';
import { themeOf, type KeptPlan } from './plan.ts';

/** Each daily action is asked for on five days in seven. */
const WORKING_DAYS = 5;
const TOO_MUCH_BELOW = 0.5;
const ROOM_FROM = 0.8;
const REST_GOAL = 'Keep two evenings free, and go to bed early on both';

/** Compares one finished week with the record, and gives the plan as adjusted, with the review added. */
export function reviewWeek(
  plan: KeptPlan & { activatedOn: string },
  week: number,
  { progress, health, today }: Context,
  { aiCoach }: Advice,
): KeptPlan {
  const first = 7 * (week - 1);
  const dates = Array.from({ length: Math.min(7, PLAN_DAYS - first) }, (_, day) =>
    dateAt(dayIndex(plan.activatedOn) + first + day),
  );
  const timesDone = (line: string): number =>
    Math.min(WORKING_DAYS, dates.filter((date) => plan.done[date]?.includes(line)).length);
  const [actions, goals] = [dailyLines(plan.content), weeklyLines(plan.content)];
  const [kept, asked] = [
    actions.reduce((sum, line) => sum + timesDone(line), 0),
    WORKING_DAYS * actions.length,
  ];
  const met = goals.filter((line) => plan.done[`week-${week}`]?.includes(line));
  const practised = dates.filter((date) => progress?.practisedOn.includes(date));
  const behind = progress?.outcomes.filter(({ status }) => status === 'behind') ?? [];
  const tired = health && poorNights(health.days, today);

  const content = structuredClone(plan.content);
  const changes: string[] = [];
  function addGoal(area: (typeof GOAL_AREAS)[number], goal: string, why: string): void {
    if (weeklyLines(content).includes(goal) || content.weeklyGoals[area].length >= MAX_LINES) return;
    content.weeklyGoals[area].push(goal);
    changes.push(`${why}, so there is a new weekly goal: ${goal}.`);
  }

  // Of those done least, the latest in the day goes. The block for the main goal always stays.
  const { daily, stretch } = aiCoach.goals[themeOf(plan.brief)];
  const least = actions
    .filter((line) => !line.includes(daily))
    .reverse()
    .sort((a, b) => timesDone(a) - timesDone(b))[0];
  if (kept < TOO_MUCH_BELOW * asked && actions.length > 2 && least) {
    for (const part of DAY_PARTS)
      content.dailyActions[part] = content.dailyActions[part].filter((line) => line !== least);
    changes.push(`The day asked too much, so this is dropped: ${least}.`);
  } else if (kept >= ROOM_FROM * asked && met.length >= ROOM_FROM * goals.length && !tired) {
    addGoal('business', stretch, 'You have room for more');
  }
  for (const outcome of behind.slice(0, 1))
    addGoal(AREA_OF_CATEGORY[outcome.category], outcomeGoal(outcome), 'An outcome is behind');
  if (tired) addGoal('health', REST_GOAL, 'Your nights have been poor');

  const findings = [
    `You did ${kept} of ${plural(asked, 'daily action')}, and met ${met.length} of ${plural(goals.length, 'weekly goal')}.`,
    `You finished your practice on ${practised.length} of ${dates.length} days.`,
    ...behind.map(describeOutcome),
    ...(tired ? [tired.reason] : []),
  ];
  return {
    ...plan,
    content,
    revision: plan.revision + 1,
    kinds: [...new Set([...plan.kinds, ...(tired ? (['health'] as const) : [])])],
    reviews: [...plan.reviews, { week, findings, changes }],
  };
}
