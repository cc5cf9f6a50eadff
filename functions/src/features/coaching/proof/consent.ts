import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { requireSeen, withSeen, type Seen } from '#domain/changes/seen.ts';
import { quotableResults, storyFormSchema } from '#domain/coaching/proof/case-study.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan, pillarOfPlan } from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { caseStudies, type CaseStudy } from './collections.ts';
import { offerWords, withdrawWords } from './offered.ts';
import { readReport } from './read-report.ts';

/** A copy that was pasted in by hand has no key to be found by, so the owner is asked to take it down. */
async function recallExport(
  dependencies: Dependencies,
  transaction: Transaction,
  withdrawn: CaseStudy | undefined,
): Promise<void> {
  if (!withdrawn?.exportedAt) return;
  const owner = await coachOf(dependencies, { coachId: null });
  const subject = 'Please take down a case study';
  queueLetter(dependencies, transaction, {
    kind: 'case-study-withdrawn',
    to: owner?.email ?? dependencies.catalogue.site.email,
    about: null,
    subject,
    heading: subject,
    paragraphs: [
      `The member no longer agrees to “${withdrawn.story.title}” as you exported it on ${formatDay(withdrawn.exportedAt, dependencies.catalogue.site.timeZone)}.`,
      'Remove it from content/case-studies.yaml and deploy the site. If they have agreed to a new version, it is in the console.',
    ],
    action: { label: 'Open the case studies', url: dependencies.linkTo(paths.adminCaseStudies) },
    reason: 'You exported this case study.',
  });
}

export async function recallCaseStudy(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  withdrawn: CaseStudy | undefined,
): Promise<void> {
  await recallExport(dependencies, transaction, withdrawn);
  withdrawWords(dependencies, transaction, { kind: 'case-study', memberId }, withdrawn?.key);
}

export async function offerCaseStudy(
  dependencies: Dependencies,
  member: Member,
  { was, ...form }: z.output<typeof storyFormSchema> & Seen,
  { isSample = false } = {},
): Promise<Done> {
  const { db, clock, catalogue } = dependencies;
  const chosen = quotableResults(await readReport(dependencies, member)).filter(({ text }) =>
    form.results.includes(text),
  );
  const results = chosen.map(({ text }) => text);
  if (form.results.some((text) => !results.includes(text)))
    throw new ApiError(
      'conflict',
      'Your results have changed since you opened this. Reload, and choose again.',
    );
  const includesHealth = chosen.some(({ isHealth }) => isHealth);
  if (includesHealth && !form.includesHealth)
    throw new ApiError(
      'invalid',
      'A health result needs its own consent. Give it, or leave that result out.',
    );

  const { plan } = member.membership;
  const story = {
    ...form,
    results,
    includesHealth,
    pillar: pillarOfPlan(catalogue.pricing, plan),
    category: findPlan(catalogue.pricing, plan).name,
  };
  const reference = caseStudies.in(db).doc(member.id);
  await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    if (isDeepStrictEqual(before?.story, story)) return;
    if (before) requireSeen(storyFormSchema, before.story, { ...form, was });
    await recallCaseStudy(dependencies, transaction, member.id, before);
    const key = offerWords(dependencies, transaction, { kind: 'case-study', memberId: member.id });
    transaction.set(reference, { story, key, isSample, consentedAt: clock.now(), exportedAt: null });
  });
  return {};
}

export const offerCaseStudyRoute = defineRoute({
  endpoint: 'PUT /api/proof/case-study',
  summary: 'Agree that these words and results may be published',
  access: 'member',
  body: withSeen(storyFormSchema.shape),
  reply: done,
  handle: (dependencies, { caller, body }) => offerCaseStudy(dependencies, caller, body),
});

export const withdrawCaseStudy = defineRoute({
  endpoint: 'DELETE /api/proof/case-study',
  summary: 'Withdraw consent to the case study, which deletes it and takes it off the site',
  access: 'member',
  reply: done,
  async handle(dependencies, { caller }) {
    const reference = caseStudies.in(dependencies.db).doc(caller.id);
    await dependencies.db.runTransaction(async (transaction) => {
      await recallCaseStudy(dependencies, transaction, caller.id, (await transaction.get(reference)).data());
      transaction.delete(reference);
    });
    return {};
  },
});
