import type * as z from 'zod';
import type { Agreement } from '#domain/coaching/agreements/agreement.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, rawReply, type Done } from '#platform/http/route.ts';
import { CONTENDED, idParams, recordId, requireFound } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import { agreementList, listSigned } from './as-client.ts';
import { agreementAt } from './collections.ts';
import { requireAgreement } from './draw-up.ts';
import { addSignature, signingSchema, type Signing } from './sign.ts';
import { agreementFile, agreementView, viewAgreement } from './view.ts';

const params = idParams.extend({ agreementId: recordId });
type Which = z.output<typeof params>;

/** It is with the business, so whoever coaches the client now can read it and sign it. */
async function requireClientAgreement(
  dependencies: Dependencies,
  caller: StaffMember,
  { id, agreementId }: Which,
): Promise<Agreement> {
  return requireAgreement(dependencies, await requireClient(dependencies, caller, id), agreementId);
}

export const listClientAgreements = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/agreements',
  summary: 'The agreements that a client has signed, the latest first',
  access: 'coach',
  params: idParams,
  reply: agreementList,
  handle: async (dependencies, { caller, params }) =>
    listSigned(dependencies, (await requireClient(dependencies, caller, params.id)).id),
});

export const readClientAgreement = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/agreements/{agreementId}',
  summary: 'A client’s agreement, as it was signed or as it would be',
  access: 'coach',
  params,
  reply: agreementView,
  handle: async (dependencies, { caller, params }) =>
    viewAgreement(dependencies, await requireClientAgreement(dependencies, caller, params)),
});

export const readClientAgreementPdf = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/agreements/{agreementId}/pdf',
  summary: 'A client’s signed agreement as a PDF',
  access: 'coach',
  params,
  reply: rawReply('application/pdf'),
  handle: async (dependencies, { caller, params }) =>
    agreementFile(dependencies, await requireClientAgreement(dependencies, caller, params)),
});

export async function signAsCoach(
  dependencies: Dependencies,
  signerId: string,
  { id: memberId, agreementId: askedBy }: Which,
  signing: Signing,
): Promise<Done> {
  const { db } = dependencies;
  await db.runTransaction(async (transaction) => {
    const signed = (await transaction.get(agreementAt(db, { memberId, askedBy }))).data();
    const agreement = requireFound(signed, 'agreement that they have signed');
    await addSignature(dependencies, transaction, agreement, { party: 'coach', signerId }, signing);
  }, CONTENDED);
  return {};
}

export const signClientAgreement = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/agreements/{agreementId}/signature',
  summary: 'Sign, as their coach, an agreement that a client has signed',
  access: 'coach',
  params,
  body: signingSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await requireClient(dependencies, caller, params.id);
    return signAsCoach(dependencies, caller.id, params, body);
  },
});
