import * as z from 'zod';
import { MAX_LINE, PLAN_DAYS } from '#domain/ai/ai-coach/plan-parts.ts';
import { standingOf } from '#domain/ai/ai-coach/plan-standing.ts';
import { themeOf } from '#domain/ai/ai-coach/plan.ts';
import { reviewWeek } from '#domain/ai/ai-coach/review-week.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate, requireRecentDate } from '#domain/members/account/rhythm.ts';
import { paths } from '#domain/site/paths.ts';
import { addDays, calendarDate } from '#domain/time/calendar.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import { setPracticeFocus } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { buildContext } from './build-context.ts';
import { changePlan } from './change-plan.ts';
import { planView, type PlanView } from './read-plan.ts';

export function activatePlan(dependencies: Dependencies, member: Member): Promise<PlanView> {
  const today = memberDate(member, dependencies.clock.now());
  return changePlan(dependencies, member, async (plan, transaction) => {
    if (plan.activatedOn) return plan;
    const focus = { goal: themeOf(plan.brief), until: addDays(today, PLAN_DAYS - 1) };
    await setPracticeFocus(dependencies.db, transaction, member.id, focus);
    noteActivity(dependencies, transaction, member.id, {
      key: 'ai-plan',
      title: 'Started a 90-day plan',
      href: paths.aiPlan,
    });
    return { ...plan, activatedOn: today };
  });
}

export const activatePlanRoute = defineRoute({
  endpoint: 'POST /api/ai-coach/plan/activate',
  summary: 'Start the 90 days today',
  access: 'member',
  needs: 'practice',
  reply: planView,
  handle: (dependencies, { caller }) => activatePlan(dependencies, caller),
});

const tickSchema = z.object({
  period: z.string().max(20),
  text: z.string().max(2 * MAX_LINE),
  done: z.boolean(),
  on: calendarDate.optional().describe('When it was done, if not today.'),
});

export function tickLine(
  dependencies: Dependencies,
  member: Member,
  { period, text, done, on = memberDate(member, dependencies.clock.now()) }: z.output<typeof tickSchema>,
): Promise<PlanView> {
  requireRecentDate(member, on, dependencies.clock.now());
  return changePlan(dependencies, member, (plan) => {
    const standing = standingOf(plan, on);
    const open = standing ? [standing.actions, standing.goals, ...standing.milestones] : [];
    if (!open.some((list) => list.period === period && list.items.some((item) => item.text === text)))
      throw new ApiError('conflict', 'That is not in your plan for now. Reload to see what is.');
    const others = plan.done[period]?.filter((line) => line !== text) ?? [];
    return { ...plan, done: { ...plan.done, [period]: done ? [...others, text] : others } };
  });
}

export const tickLineRoute = defineRoute({
  endpoint: 'PUT /api/ai-coach/plan/ticks',
  summary: 'Tick or untick one of today’s actions, this week’s goals or the milestones',
  access: 'member',
  needs: 'practice',
  body: tickSchema,
  reply: planView,
  handle: (dependencies, { caller, body }) => tickLine(dependencies, caller, body),
});

async function reviewPlan(dependencies: Dependencies, member: Member, week: number): Promise<PlanView> {
  const { builtInCoach: context } = await buildContext(dependencies, member);
  return changePlan(dependencies, member, (plan) => {
    const { activatedOn, reviews } = plan;
    if (reviews.some((review) => review.week === week)) return plan;
    if (!activatedOn || standingOf(plan, context.today)?.weekToReview !== week)
      throw new ApiError('conflict', 'Only the week that has just ended can be reviewed.');
    return reviewWeek({ ...plan, activatedOn }, week, context, dependencies.catalogue);
  });
}

export const reviewPlanRoute = defineRoute({
  endpoint: 'POST /api/ai-coach/plan/reviews',
  summary: 'Compare the last finished week with the record, and adjust the plan',
  access: 'member',
  needs: 'practice',
  body: z.object({ week: z.int() }),
  reply: planView,
  handle: (dependencies, { caller, body }) => reviewPlan(dependencies, caller, body.week),
});
