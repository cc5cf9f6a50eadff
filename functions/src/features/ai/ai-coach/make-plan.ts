import { randomUUID } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Context } from '#domain/ai/ai-coach/context.ts';
import { describeContext } from '#domain/ai/ai-coach/describe.ts';
import { draftPlan } from '#domain/ai/ai-coach/draft-plan.ts';
import type { Stage } from '#domain/ai/ai-coach/plan-parts.ts';
import { dailyLines, weeklyLines } from '#domain/ai/ai-coach/plan-standing.ts';
import { newBriefSchema, planSchema, type Brief, type KeptPlan } from '#domain/ai/ai-coach/plan.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { askModel } from '#platform/model/ask-model.ts';
import { members } from '#platform/people.ts';
import { buildContext, kindsSeenBy } from './build-context.ts';
import { readState, stateOf, UNTOUCHED, type CoachState } from './collections.ts';
import { planView, readPlan } from './read-plan.ts';

type Made = Pick<KeptPlan, 'content' | 'engine' | 'fallback' | 'kinds'>;

const INSTRUCTIONS = `Write this person's 90-day plan. MATERIAL has their brief, their records and a draft made by rules.
Keep the draft's shape and its size, which fits their time, and make each line more specific to them. Start each daily
action with a 24-hour time. Under aiInsights, say which record led to which choice. Quote health figures nowhere else.`;

const usablePlan = planSchema.refine((plan) => dailyLines(plan).length > 0 && weeklyLines(plan).length > 0);

export function builtInPlan({ catalogue }: Dependencies, context: Context, brief: Brief): Made {
  const hasHealth = Boolean(context.health?.days.length || context.health?.habits?.recent.length);
  const kinds: Made['kinds'] = hasHealth ? ['progress', 'health'] : ['progress'];
  return { content: draftPlan(context, brief, catalogue), engine: 'built-in', fallback: null, kinds };
}

export function keep(made: Made, brief: Brief): KeptPlan {
  return { ...made, brief, revision: 1, activatedOn: null, done: {}, reviews: [] };
}

async function askForPlan(
  dependencies: Dependencies,
  member: Member,
  context: Context,
  brief: Brief,
): Promise<Partial<Made>> {
  // This draft is made again from what the model may see, since the built-in coach's own can reveal more.
  const draft = draftPlan(context, brief, dependencies.catalogue);
  const answer = await askModel(
    dependencies,
    { member },
    {
      instructions: INSTRUCTIONS,
      material: { today: context.today, brief, records: describeContext({ ...context, plan: null }), draft },
      turns: [{ role: 'user', content: 'Write my plan.' }],
      reply: usablePlan,
      long: true,
    },
  );
  return 'reply' in answer
    ? { content: answer.reply, engine: 'model', kinds: kindsSeenBy('model', member) }
    : answer;
}

export const makePlan = defineJob({
  name: 'make-plan',
  payload: z.object({ memberId: z.string(), orderId: z.string() }),
  async run(dependencies, { memberId, orderId }) {
    const { db, model } = dependencies;
    const [{ order }, stored] = await Promise.all([
      readState(db, memberId),
      members.in(db).doc(memberId).get(),
    ]);
    const fields = stored.data();
    if (order?.id !== orderId || !fields) return;
    const member = { ...fields, id: memberId };

    /** Does nothing, and gives false, once the member has cancelled or left. */
    const save = (changes: Partial<CoachState>): Promise<boolean> =>
      db.runTransaction(async (transaction) => {
        const state = (await transaction.get(stateOf(db, memberId))).data();
        if (state?.order?.id !== orderId || !(await transaction.get(stored.ref)).exists) return false;
        transaction.set(stateOf(db, memberId), { ...state, ...changes });
        return true;
      });
    const reach = (stage: Stage): Promise<boolean> => save({ order: { ...order, stage } });

    await reach('reading');
    const context = await buildContext(dependencies, member);
    await reach('drafting');
    let made = builtInPlan(dependencies, context.builtInCoach, order.brief);
    if (model && context.model.progress) {
      if (!(await reach('asking-model'))) return;
      made = { ...made, ...(await askForPlan(dependencies, member, context.model, order.brief)) };
    }
    await save({ order: null, plan: keep(made, order.brief) });
  },
});

export function placeOrder(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  brief: Brief,
): CoachState['order'] {
  const id = randomUUID();
  enqueue(dependencies, transaction, makePlan, { memberId, orderId: id });
  return { id, brief, stage: 'waiting' };
}

export const orderPlan = defineRoute({
  endpoint: 'POST /api/ai-coach/plan',
  summary: 'Start making a 90-day plan',
  access: 'member',
  needs: 'practice',
  body: newBriefSchema,
  reply: planView,
  async handle(dependencies, { caller, body: brief }) {
    const { db } = dependencies;
    await db.runTransaction(async (transaction) => {
      await rereadMember(dependencies, transaction, caller.id);
      const state = (await transaction.get(stateOf(db, caller.id))).data() ?? UNTOUCHED;
      if (state.plan) throw new ApiError('conflict', 'You already have a plan. Reload to see it.');
      if (state.order) return;
      const order = placeOrder(dependencies, transaction, caller.id, brief);
      transaction.set(stateOf(db, caller.id), { ...state, order });
    });
    return readPlan(dependencies, caller);
  },
});
