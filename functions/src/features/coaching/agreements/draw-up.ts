import { createHash } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import type { Agreement } from '#domain/coaching/agreements/agreement.ts';
import { fillIn, linesOf, type AgreementTemplate } from '#domain/coaching/agreements/template.ts';
import type { Engagement } from '#domain/coaching/engagements/engagement.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';
import { coachOf, companies } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireFound } from '#platform/store/records.ts';
import { engagements } from '../engagements/collections.ts';
import { findStep } from '../engagements/hold.ts';
import { agreementAt } from './collections.ts';
import { requirementsOf, type Requirement } from './required.ts';
import { hasSeat } from './sponsorship.ts';

/** The work that an agreement is about. */
type Work = Pick<Engagement, 'title' | 'startsOn' | 'endsOn' | 'companyId'> &
  Pick<Agreement, 'askedBy' | 'engagementId'>;

async function drawUp(
  dependencies: Dependencies,
  member: Member,
  template: AgreementTemplate,
  work: Work,
): Promise<Agreement> {
  const { db, clock, catalogue } = dependencies;
  const companyId = (await hasSeat(dependencies, member.id, work.companyId)) ? work.companyId : null;
  const company = companyId && ((await companies.in(db).doc(companyId).get()).data()?.name ?? null);
  const coach = (await coachOf(dependencies, member))?.name ?? catalogue.site.name;
  const clauses = fillIn(company ? template.sponsored : template.alone, {
    client: member.name || member.email,
    coach,
    sponsor: company ?? '',
    coaching: work.title,
    startDate: formatDate(work.startsOn),
    endDate: formatDate(work.endsOn),
  });
  const { title } = template;
  const text = [title, ...linesOf(clauses)].join('\n');
  return {
    ...{ title, clauses, coach, company, companyId, templateId: template.id },
    ...{ memberId: member.id, coachId: member.coachId, askedBy: work.askedBy },
    engagementId: work.engagementId,
    fingerprint: createHash('sha256').update(text).digest('hex'),
    signatures: [],
    signedAt: clock.now(),
  };
}

/** A purchase's agreement is that of its engagement's step, if it has one, so that it is signed once. */
async function workBought(
  { db, clock, catalogue }: Dependencies,
  member: Member,
  { purchaseId, template, name, boughtAt, endsAt, engagement: starts }: Requirement,
): Promise<Work> {
  const engagement = (await engagements.in(db, member.id).doc(purchaseId).get()).data();
  if (engagement) {
    const step = engagement.steps.find(
      ({ kind, subject }) => kind === 'agreement' && subject === template.id,
    );
    return { ...engagement, engagementId: purchaseId, askedBy: step?.id ?? purchaseId };
  }
  const alone = { askedBy: purchaseId, engagementId: null, companyId: null };
  // The job that starts it has yet to run, and this is what it will most likely make.
  const planned = catalogue.engagements.find(({ id }) => id === starts);
  const today = memberDate(member, clock.now());
  if (planned)
    return { ...alone, title: planned.title, startsOn: today, endsOn: addDays(today, 7 * planned.weeks) };
  const dayOf = (moment: Date): string => localDate(moment, member.timeZone);
  return { ...alone, title: name, startsOn: dayOf(boughtAt), endsOn: dayOf(endsAt ?? boughtAt) };
}

/** What the member signed for this step or purchase, or else what they would sign now. */
export async function requireAgreement(
  dependencies: Dependencies,
  member: Member,
  askedBy: string,
  transaction?: Transaction,
): Promise<Agreement> {
  const { db, catalogue } = dependencies;
  const reference = agreementAt(db, { memberId: member.id, askedBy });
  const signed = (await (transaction ? transaction.get(reference) : reference.get())).data();
  if (signed) return signed;

  const found = await findStep(dependencies, member.id, askedBy, transaction);
  if (found) {
    const { id: engagementId, engagement, step } = found;
    const isAsked = step.kind === 'agreement' && step.state === 'open' && !engagement.closedOn;
    const template = catalogue.agreements.find(({ id }) => isAsked && id === step.subject);
    const work = { ...engagement, engagementId, askedBy };
    return drawUp(dependencies, member, requireFound(template, 'agreement to sign'), work);
  }
  const required = requireFound(
    (await requirementsOf(dependencies, member, transaction)).find(
      ({ purchaseId }) => purchaseId === askedBy,
    ),
    'agreement to sign',
  );
  return (
    required.signed ??
    drawUp(dependencies, member, required.template, await workBought(dependencies, member, required))
  );
}
