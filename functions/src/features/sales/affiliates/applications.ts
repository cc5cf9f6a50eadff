import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { commissionPercent } from '#domain/members/billing/pricing-schema.ts';
import { accountAt, inviteMember } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members, staff } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { leadRecords } from '../leads/collections.ts';
import { decisionSchema, enquiries, enquirySchema } from '../leads/forms/enquiries.ts';
import { admit } from './admit.ts';
import { declinedLetter, waitingLetter } from './letters.ts';

type Enquiry = z.output<typeof enquirySchema>;
type Decision = z.output<typeof decisionSchema>;

export const listApplications = defineRoute({
  endpoint: 'GET /api/admin/affiliate-applications',
  summary: 'Applications to be a partner, newest first',
  access: 'admin',
  query: pageQuery.extend({ status: enquirySchema.shape.status.default('open') }),
  reply: pageOf(enquirySchema.extend({ id: z.string() })).extend({ usualPercent: z.number() }),
  async handle({ db, catalogue }, { query }) {
    const list = enquiries.in(db).where('kind', '==', 'affiliate').where('status', '==', query.status);
    return { ...(await readPage(list, 'at', query)), usualPercent: catalogue.pricing.commissionPercent };
  },
});

/** The application, unless somebody has already given it another answer. `percent` is null to decline. */
function requireOpenTo(enquiry: Enquiry | undefined, percent: number | null): Enquiry {
  const application = requireFound(enquiry?.kind === 'affiliate' ? enquiry : undefined, 'application');
  const { decision } = application;
  if (!decision || decision.percent === percent) return application;
  const answer = decision.percent ? `approved at ${decision.percent}%` : 'declined';
  throw new ApiError('conflict', `This application has already been ${answer}.`);
}

async function accountFor(
  dependencies: Dependencies,
  { name, email }: Enquiry,
  actor: string,
): Promise<string | undefined> {
  const { db } = dependencies;
  const account = await accountAt(dependencies, { name, email }, actor, {
    whenMade: (transaction, member) => inviteMember(dependencies, transaction, member),
  });
  if (account || (await staff.in(db).where('email', '==', email).limit(1).get()).empty) return account?.id;
  throw new ApiError('conflict', 'This address belongs to one of your staff, who cannot be partners.');
}

export async function decideApplication(
  dependencies: Dependencies,
  actor: string,
  id: string,
  percent: number | null,
): Promise<Decision> {
  const { db } = dependencies;
  const reference = enquiries.in(db).doc(id);
  const seen = requireOpenTo((await reference.get()).data(), percent);
  if (seen.decision) return seen.decision;
  const accountId = percent ? await accountFor(dependencies, seen, actor) : undefined;

  return db.runTransaction(async (transaction) => {
    const application = requireOpenTo((await transaction.get(reference)).data(), percent);
    if (application.decision) return application.decision;
    const { email, leadId } = application;
    // They may have proved the address in the last moment, when there was no approval to hand over.
    const proved = members.in(db).where('email', '==', email).where('emailVerified', '==', true).limit(1);
    const memberId = accountId ?? (await transaction.get(proved)).docs[0]?.id;

    if (percent && memberId) await admit(dependencies, transaction, memberId, percent);
    else
      queueLetter(dependencies, transaction, (percent ? waitingLetter : declinedLetter)(dependencies, email));
    const decision: Decision = {
      outcome: percent ? (memberId ? 'approved' : 'waiting') : 'declined',
      percent,
    };
    transaction.set(reference, { ...application, status: 'answered', decision });
    audit(dependencies, transaction, {
      actor,
      action: percent ? 'partner.approved' : 'partner.declined',
      subject: leadRecords.in(db).doc(leadId).path,
      details: percent ? { percent } : {},
    });
    return decision;
  });
}

export const decideApplicationRoute = defineRoute({
  endpoint: 'PUT /api/admin/affiliate-applications/{id}/decision',
  summary: 'Approve an application at a rate, or decline it. The applicant is told',
  access: 'admin',
  params: idParams,
  body: z.object({ approved: z.boolean(), percent: commissionPercent.optional() }),
  reply: decisionSchema,
  handle(dependencies, { caller, params, body }) {
    const percent = body.percent ?? dependencies.catalogue.pricing.commissionPercent;
    return decideApplication(dependencies, caller.id, params.id, body.approved ? percent : null);
  },
});
