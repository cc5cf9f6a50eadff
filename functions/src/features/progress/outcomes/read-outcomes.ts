import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { feesSchema } from '#domain/members/billing/fees.ts';
import { findPlan, monthlyCost, paidPlans, pillarOfPlan } from '#domain/members/billing/plans.ts';
import { outcomeSchema } from '#domain/progress/outcomes/outcome.ts';
import { paceOf, paceSchema } from '#domain/progress/outcomes/pace.ts';
import { PILLARS } from '#domain/site/pillars.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { readFees } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { listOf, outcomeLogs } from './collections.ts';

export const outcomeView = outcomeSchema.extend(paceSchema.shape);

export async function readOutcomes(
  { db, clock }: Dependencies,
  member: Member,
): Promise<z.output<typeof outcomeView>[]> {
  const outcomes = (await listOf(db, member.id).get()).data()?.outcomes ?? [];
  return outcomes.map((outcome) => ({ ...outcome, ...paceOf(outcome, memberDate(member, clock.now())) }));
}

const withLog = outcomeView.extend({ log: z.array(z.object({ date: calendarDate, value: z.number() })) });

/** Each outcome with its figures, oldest first. */
export async function readLoggedOutcomes(
  dependencies: Dependencies,
  member: Member,
): Promise<z.output<typeof withLog>[]> {
  const [outcomes, logs] = await Promise.all([
    readOutcomes(dependencies, member),
    outcomeLogs.in(dependencies.db, member.id).get(),
  ]);
  return outcomes.map((outcome) => ({
    ...outcome,
    log: Object.entries(logs.docs.find(({ id }) => id === outcome.id)?.data().figures ?? {})
      .map(([date, value]) => ({ date, value }))
      .sort((a, b) => a.date.localeCompare(b.date)),
  }));
}

export const readOutcomesRoute = defineRoute({
  endpoint: 'GET /api/outcomes',
  summary: 'Each outcome with its log, the three tiers, and the fees paid',
  access: 'member',
  reply: z.object({
    today: calendarDate,
    outcomes: z.array(withLog),
    tiers: z.array(
      z.object({
        id: z.enum(PILLARS),
        /** The plan that has this id or, if none has, the member's own. */
        name: z.string(),
        hasOwnPlan: z.boolean(),
        price: z.int(),
        roiExpected: z.string().optional(),
        guarantees: z.array(z.string()),
      }),
    ),
    ownTier: z.enum(PILLARS),
    ...feesSchema.shape,
    locked: z.boolean(),
  }),
  async handle(dependencies, { caller }) {
    const {
      clock,
      catalogue: { pricing },
    } = dependencies;
    const [outcomes, fees] = await Promise.all([
      readLoggedOutcomes(dependencies, caller),
      readFees(dependencies, caller.id),
    ]);
    return {
      today: memberDate(caller, clock.now()),
      outcomes,
      tiers: PILLARS.map((id) => {
        const namesake = paidPlans(pricing).find((plan) => plan.id === id);
        const plan = namesake ?? findPlan(pricing, caller.membership.plan);
        const guarantees = plan.performanceGuarantees.map(({ text }) => text);
        return { ...plan, id, hasOwnPlan: Boolean(namesake), price: monthlyCost(plan), guarantees };
      }),
      ownTier: pillarOfPlan(pricing, caller.membership.plan),
      ...fees,
      locked: isLocked(dependencies, caller, 'practice'),
    };
  },
});
