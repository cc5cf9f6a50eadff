import * as z from 'zod';
import { applyChanges, changesTo } from '#domain/changes/seen.ts';
import { goalSchema, type Engagement } from '#domain/coaching/engagements/engagement.ts';
import { LONGEST_GOAL, MOST_GOALS } from '#domain/coaching/engagements/labels.ts';
import { ApiError } from '#domain/errors.ts';
import { line } from '#domain/text/fields.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { CONTENDED, idParams, recordId, requireFound } from '#platform/store/records.ts';
import { changeAsCoach, requireOpen } from './change.ts';
import { holdEngagement } from './hold.ts';
import { clientEngagement } from './start.ts';

const goalForm = z.object({ text: line('The goal', LONGEST_GOAL), stage: goalSchema.shape.stage });
const goalBody = changesTo(goalForm.shape);
type Sent = z.output<typeof goalBody>;

/** An empty text removes the goal, which can be done even once the engagement has closed. */
function withGoal(engagement: Engagement, id: string, sent: Sent): Engagement {
  const before = engagement.goals.find((goal) => goal.id === id);
  if (!before && sent.text === '') return engagement;
  const goal = { ...applyChanges(goalForm, before, before ? sent : { stage: 'agreed', ...sent }), id };
  if (goal.text) requireOpen(engagement);
  const goals = before
    ? engagement.goals.map((one) => (one === before ? goal : one))
    : [...engagement.goals, goal];
  if (goals.length > MOST_GOALS)
    throw new ApiError('conflict', `An engagement can have ${MOST_GOALS} goals.`);
  return { ...engagement, goals: goals.filter(({ text }) => text) };
}

export async function saveGoal(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  goalId: string,
  sent: Sent,
): Promise<Done> {
  await dependencies.db.runTransaction(async (transaction) => {
    const held = await holdEngagement(dependencies, transaction, memberId, id);
    held.store(withGoal(requireFound(held.engagement, 'engagement'), goalId, sent));
  }, CONTENDED);
  return {};
}

export const saveOwnGoal = defineRoute({
  endpoint: 'PATCH /api/engagements/{id}/goals/{goalId}',
  summary: 'Write or change a goal of an engagement, or remove it with an empty text',
  access: 'member',
  params: idParams.extend({ goalId: recordId }),
  body: goalBody,
  reply: done,
  handle: (dependencies, { caller, params, body }) =>
    saveGoal(dependencies, caller.id, params.id, params.goalId, body),
});

export const saveClientGoal = defineRoute({
  endpoint: 'PATCH /api/admin/clients/{id}/engagements/{engagementId}/goals/{goalId}',
  summary: 'Write or change a client’s goal, or remove it with an empty text',
  access: 'coach',
  params: clientEngagement.extend({ goalId: recordId }),
  body: goalBody,
  reply: done,
  handle: (dependencies, { caller, params, body }) =>
    changeAsCoach(dependencies, caller, params, 'client.goal-saved', (before) =>
      withGoal(before, params.goalId, body),
    ),
});
