import { BRIEF_OPTIONS, type Brief } from '#domain/ai/ai-coach/plan.ts';
import type { Member } from '#domain/members/account/member.ts';
import { buildContext } from '#functions/features/ai/ai-coach/build-context.ts';
import { stateOf, UNTOUCHED } from '#functions/features/ai/ai-coach/collections.ts';
import { activatePlan, tickLine } from '#functions/features/ai/ai-coach/follow-plan.ts';
import { builtInPlan, keep } from '#functions/features/ai/ai-coach/make-plan.ts';
import { readPlan } from '#functions/features/ai/ai-coach/read-plan.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';
import { sampleAnswer } from './practice.ts';

const BRIEF: Brief = {
  goal: sampleAnswer(BRIEF_OPTIONS.goals, 1),
  timeCommitment: sampleAnswer(BRIEF_OPTIONS.times, 1),
  startsAt: '07:30',
};

/** A plan in its second week, so that the first is there to review. No model is asked, even if one is set up. */
export async function seedAiPlan(dependencies: Dependencies, member: Member): Promise<void> {
  const { builtInCoach } = await buildContext(dependencies, member);
  const plan = keep(builtInPlan(dependencies, builtInCoach, BRIEF), BRIEF);
  await stateOf(dependencies.db, member.id).set({ ...UNTOUCHED, plan });
  await activatePlan(daysAgo(dependencies, 8), member);

  for (const [ago, list] of [
    [8, 'actions'],
    [7, 'actions'],
    [5, 'actions'],
    [4, 'actions'],
    [3, 'goals'],
  ] as const) {
    const then = daysAgo(dependencies, ago);
    const { period = '', items = [] } = (await readPlan(then, member)).standing?.[list] ?? {};
    for (const { text } of items.slice(0, 3)) await tickLine(then, member, { period, text, done: true });
  }
}
