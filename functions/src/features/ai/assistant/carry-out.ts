import * as z from 'zod';
import { planSchema } from '#domain/ai/ai-coach/plan.ts';
import { swapLine } from '#domain/ai/ai-coach/swap-line.ts';
import type { Proposal, ProposalKind } from '#domain/ai/assistant/proposal.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import { bookSessionRoute } from '#functions/features/calendar/public.ts';
import { addOwnAction, writeToCoach } from '#functions/features/coaching/public.ts';
import { logProgressRoute, saveOutcomeRoute, setRest } from '#functions/features/progress/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { operate, requireValid } from '#platform/http/operate.ts';
import { changePlan } from '../ai-coach/change-plan.ts';
import { memoryText, remember } from './memories.ts';
import { actionFields, swapFields } from './tools/proposing-tools.ts';

type Confirmed = Pick<Proposal, 'id' | 'fields'> & {
  /** The kinds of data that the conversation had drawn on. */
  kinds: DataKind[];
};

/** Each is safe to repeat. Where a screen can do the same, it is that screen's route that runs. */
export const CARRY_OUT: Record<
  ProposalKind,
  (dependencies: Dependencies, member: Member, confirmed: Confirmed) => Promise<unknown>
> = {
  outcome: (dependencies, member, { id, fields }) =>
    operate(dependencies, member, saveOutcomeRoute, { params: { id }, body: fields }),
  result: (dependencies, member, { fields }) =>
    operate(dependencies, member, logProgressRoute, { params: { id: fields.outcomeId }, body: fields }),
  rest: (dependencies, member, { fields }) =>
    operate(dependencies, member, setRest, { params: fields, body: { resting: true } }),
  booking: (dependencies, member, { id, fields }) =>
    operate(dependencies, member, bookSessionRoute, {
      params: { id },
      body: { ...fields, kind: 'coaching' },
    }),
  message: (dependencies, member, { id, fields }) =>
    operate(dependencies, member, writeToCoach, { body: { ...fields, id } }),
  action: (dependencies, member, { id, fields, kinds }) =>
    addOwnAction(dependencies, member.id, { id, kinds, ...requireValid(actionFields, fields) }),
  memory: (dependencies, member, { id, fields, kinds }) =>
    remember(dependencies, member.id, { id, kinds, ...requireValid(z.object({ text: memoryText }), fields) }),
  plan: (dependencies, member, { fields, kinds }) =>
    changePlan(dependencies, member, (plan) => ({
      ...plan,
      content: requireValid(planSchema, swapLine(plan.content, requireValid(swapFields, fields))),
      // The new line may reveal whatever the conversation did.
      kinds: [...new Set([...plan.kinds, ...kinds])],
      revision: plan.revision + 1,
    })),
};
