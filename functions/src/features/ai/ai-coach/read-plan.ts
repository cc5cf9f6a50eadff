import * as z from 'zod';
import { STAGES } from '#domain/ai/ai-coach/plan-parts.ts';
import { standingOf, standingSchema, type Checklist } from '#domain/ai/ai-coach/plan-standing.ts';
import { BRIEF_OPTIONS, keptPlanSchema } from '#domain/ai/ai-coach/plan.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readState } from './collections.ts';
import { engineView, readEngine } from './knowledge.ts';

export const planView = engineView.extend({
  /** How far the plan that is being made has got. */
  stage: z.enum(STAGES).nullable(),
  plan: keptPlanSchema.omit({ done: true, kinds: true }).nullable(),
  standing: standingSchema.nullable(),
  /** From onboarding, to start the form with. */
  suggested: z.object({ goal: z.string(), timeCommitment: z.string() }),
  options: z.object({ goals: z.array(z.string()), times: z.array(z.string()) }),
  locked: z.boolean(),
});

export type PlanView = z.input<typeof planView>;

export async function readPlan(dependencies: Dependencies, member: Member): Promise<PlanView> {
  const { order, plan } = await readState(dependencies.db, member.id);
  const answers = order || plan ? undefined : await readMemberAnswers(dependencies, member.id);
  return {
    ...(await readEngine(dependencies, member)),
    stage: order?.stage ?? null,
    plan,
    standing: plan && standingOf(plan, memberDate(member, dependencies.clock.now())),
    suggested: { goal: answers?.goals[0] ?? '', timeCommitment: answers?.timeCommitment ?? '' },
    options: BRIEF_OPTIONS,
    locked: isLocked(dependencies, member, 'practice'),
  };
}

/** What an active plan asks of today, for one read. */
export async function readDailyActions(
  { db, clock }: Dependencies,
  member: Member,
): Promise<Checklist['items']> {
  const { plan } = await readState(db, member.id);
  return (plan && standingOf(plan, memberDate(member, clock.now()))?.actions.items) ?? [];
}

export const readPlanRoute = defineRoute({
  endpoint: 'GET /api/ai-coach/plan',
  summary: 'The 90-day plan and where it stands, or how far making it has got',
  access: 'member',
  reply: planView,
  handle: (dependencies, { caller }) => readPlan(dependencies, caller),
});
