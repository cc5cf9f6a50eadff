import { paths } from '#domain/site/paths.ts';
import type { Feature } from '#platform/feature.ts';
import { readModelProblem } from '#platform/model/model-status.ts';
import { readCapReached } from '#platform/model/monthly-use.ts';
import { clearPlan, editPlan } from './change-plan.ts';
import { coachStates } from './collections.ts';
import { activatePlanRoute, reviewPlanRoute, tickLineRoute } from './follow-plan.ts';
import { forgetHealthInPlan } from './forget-health.ts';
import { answerNotice, readKnowledge } from './knowledge.ts';
import { makePlan, orderPlan } from './make-plan.ts';
import { readPlanRoute } from './read-plan.ts';

export const aiCoach = {
  routes: [
    readKnowledge,
    answerNotice,
    readPlanRoute,
    orderPlan,
    editPlan,
    clearPlan,
    activatePlanRoute,
    tickLineRoute,
    reviewPlanRoute,
  ],
  jobs: [makePlan],
  collections: [coachStates],
  onMember: { healthDataDeleted: forgetHealthInPlan },
  attention: [
    {
      count: async (dependencies) => ((await readModelProblem(dependencies)) ? 1 : 0),
      describe: () => 'The AI model failed to answer, so the built-in coach did',
      href: paths.adminModel,
    },
    {
      count: async (dependencies) =>
        ({ visitors: 1, everyone: 2, nobody: 0 })[(await readCapReached(dependencies)) ?? 'nobody'],
      describe: (groups) =>
        groups === 1
          ? 'Visitors have used their share of the AI model for this month'
          : 'The AI model has reached its monthly limit, so the built-in coach answers',
      href: paths.adminModel,
    },
  ],
} satisfies Feature;
