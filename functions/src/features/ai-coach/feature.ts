import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { clearPlan, editPlan } from './change-plan.ts';
import { coachStates, modelCalls } from './collections.ts';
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
  collections: [coachStates, modelCalls],
  onMember: { healthDataDeleted: forgetHealthInPlan },
  personalData: [exempt(modelCalls, 'It holds a count under a hash, and expires after two days.')],
} satisfies Feature;
