import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { answersSchema, type Answers } from '#domain/sales/onboarding/answers.ts';
import { requireOffered, stepsIn, stepsSchema } from '#domain/sales/onboarding/steps.ts';
import { summarise, summarySchema } from '#domain/sales/onboarding/summary.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { leadIdOf } from '../leads/record-activity.ts';
import { onboardingOf, visitorAnswers } from './collections.ts';

export const onboardingStatus = z.enum(['offered', 'skipped', 'done']);

export async function readOnboardingStatus(
  { db }: Dependencies,
  member: Member,
): Promise<z.output<typeof onboardingStatus>> {
  const onboarding = (await onboardingOf(db, member.id).get()).data();
  if (!onboarding) return 'offered';
  return onboarding.answers ? 'done' : 'skipped';
}

export async function readMemberAnswers(
  { db }: Dependencies,
  memberId: string,
): Promise<Answers | undefined> {
  return (await onboardingOf(db, memberId).get()).data()?.answers ?? undefined;
}

const completed = z.object({ answers: answersSchema, summary: summarySchema });

export const readAnswers = defineRoute({
  endpoint: 'GET /api/onboarding/answers',
  summary: 'The member’s own answers and their summary',
  access: 'member',
  reply: z.object({
    name: z.string(),
    email: z.string(),
    steps: stepsSchema,
    completed: completed.nullable(),
  }),
  async handle({ db, catalogue }, { caller }) {
    const answers = (await onboardingOf(db, caller.id).get()).data()?.answers;
    return {
      ...caller,
      steps: stepsIn(catalogue.pricing.currency),
      completed: answers ? { answers, summary: summarise(answers, catalogue.pricing) } : null,
    };
  },
});

export const saveAnswers = defineRoute({
  endpoint: 'PUT /api/onboarding/answers',
  summary: 'Give or change the member’s own answers',
  access: 'member',
  body: z.object({ answers: answersSchema }),
  reply: completed,
  async handle({ db, clock, catalogue }, { caller, body }) {
    const answers = { ...requireOffered(body.answers, catalogue.pricing.currency), email: caller.email };
    await onboardingOf(db, caller.id).set({ answers, at: clock.now() });
    return { answers, summary: summarise(answers, catalogue.pricing) };
  },
});

export const skipOnboarding = defineRoute({
  endpoint: 'POST /api/onboarding/skip',
  summary: 'Stop offering the questions on the dashboard',
  access: 'member',
  reply: z.object({}),
  async handle({ db, clock }, { caller }) {
    const reference = onboardingOf(db, caller.id);
    await db.runTransaction(async (transaction) => {
      if (!(await transaction.get(reference)).exists)
        transaction.create(reference, { answers: null, at: clock.now() });
    });
    return {};
  },
});

/** Brings in answers that were given in another browser. Any that the member gave from their account stand. */
export async function carryAnswersOver({ db, clock }: Dependencies, member: Member): Promise<void> {
  if (!member.emailVerified) return;
  const [from, to] = [visitorAnswers.in(db).doc(leadIdOf(member.email)), onboardingOf(db, member.id)];
  await db.runTransaction(async (transaction) => {
    const answers = (await transaction.get(from)).data();
    if (!answers) return;
    if (!(await transaction.get(to)).data()?.answers) transaction.set(to, { answers, at: clock.now() });
    transaction.delete(from);
  });
}
