import * as z from 'zod';
import { answersSchema, type Answers } from '#domain/sales/onboarding/answers.ts';
import { requireOffered } from '#domain/sales/onboarding/steps.ts';
import { summarise, summarySchema, type Summary } from '#domain/sales/onboarding/summary.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { leadTransaction } from '../leads/lead-transaction.ts';
import { enteredOnSite } from '../leads/letters.ts';
import { leadIdOf, recordActivity, type Activity } from '../leads/record-activity.ts';
import { isSpam, visitorFields } from '../leads/visitor-fields.ts';
import { visitorAnswers } from './collections.ts';

export const completeOnboarding = defineRoute({
  endpoint: 'POST /api/onboarding',
  summary: 'Get a summary and a recommended plan. With an address, the visitor becomes a lead.',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ ...visitorFields, answers: answersSchema }),
  reply: summarySchema,
  async handle(dependencies, { body }) {
    const { db, catalogue } = dependencies;
    const { origin } = body;
    const answers = requireOffered(body.answers, catalogue.pricing.currency);
    const summary = summarise(answers, catalogue.pricing);
    if (!answers.email || isSpam(body)) return summary;

    const kept = visitorAnswers.in(db).doc(leadIdOf(answers.email));
    await leadTransaction(dependencies, answers.email, async (transaction) => {
      await recordActivity(dependencies, transaction, {
        ...activityOf(dependencies, answers, summary),
        origin,
      });
      transaction.set(kept, answers);
    });
    return summary;
  },
});

/** Staff see that it was done and what was recommended. The answers themselves are for the member's coach. */
function activityOf(
  { linkTo, catalogue }: Dependencies,
  { email, firstName, lastName, industry, role }: Answers,
  { plan, reasons, firstSteps }: Summary,
): Activity {
  return {
    email,
    kind: 'onboarding',
    summary: `Completed onboarding, and was recommended ${plan.name}`,
    details: { firstName, lastName, industry, role },
    reply: {
      kind: 'onboarding-summary',
      subject: 'Your summary and recommended plan',
      heading: `We recommend ${plan.name}`,
      paragraphs: [reasons.join(' '), 'Your first steps:'],
      facts: firstSteps.map(({ challenge, step }) => ({ label: challenge, value: step })),
      action: plan.isFree
        ? { label: 'Join free', url: linkTo(paths.signUp) }
        : { label: 'Start your free trial', url: linkTo(paths.startTrialOn(plan.id)) },
      reason: enteredOnSite(catalogue.site),
    },
  };
}
