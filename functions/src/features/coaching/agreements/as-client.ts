import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, rawReply, type Done } from '#platform/http/route.ts';
import { CONTENDED, idParams } from '#platform/store/records.ts';
import { holdStepDone } from '../engagements/hold.ts';
import { followPurchase } from '../engagements/start.ts';
import { agreementsOf } from './collections.ts';
import { requireAgreement } from './draw-up.ts';
import { requirementsOf } from './required.ts';
import { addSignature, signingSchema, type Signing } from './sign.ts';
import { agreementFile, agreementRow, agreementView, viewAgreement } from './view.ts';

const MOST_LISTED = 30;

export const agreementList = z.object({ agreements: z.array(agreementRow) });

export async function listSigned(
  dependencies: Dependencies,
  memberId: string,
): Promise<z.input<typeof agreementList>> {
  const { docs } = await agreementsOf(dependencies.db, memberId)
    .orderBy('signedAt', 'desc')
    .limit(MOST_LISTED)
    .get();
  const rows = docs.map(async (one) => ({
    ...(await viewAgreement(dependencies, one.data())),
    id: one.data().askedBy,
  }));
  return { agreements: await Promise.all(rows) };
}

export const listOwnAgreements = defineRoute({
  endpoint: 'GET /api/agreements',
  summary: 'The agreements that the member has signed as a client, the latest first',
  access: 'member',
  reply: agreementList,
  handle: (dependencies, { caller }) => listSigned(dependencies, caller.id),
});

export const readOwnAgreement = defineRoute({
  endpoint: 'GET /api/agreements/{id}',
  summary: 'The agreement of a step or a purchase, as it was signed or as it would be',
  access: 'member',
  params: idParams,
  reply: agreementView,
  handle: async (dependencies, { caller, params }) =>
    viewAgreement(dependencies, await requireAgreement(dependencies, caller, params.id)),
});

export const readOwnAgreementPdf = defineRoute({
  endpoint: 'GET /api/agreements/{id}/pdf',
  summary: 'A signed agreement as a PDF',
  access: 'member',
  params: idParams,
  reply: rawReply('application/pdf'),
  handle: async (dependencies, { caller, params }) =>
    agreementFile(dependencies, await requireAgreement(dependencies, caller, params.id)),
});

export async function signAsClient(
  dependencies: Dependencies,
  caller: Member,
  id: string,
  signing: Signing,
): Promise<Done> {
  // They may be quicker than the job that starts their engagement, whose step would then ask again.
  if ((await requirementsOf(dependencies, caller)).some(({ purchaseId }) => purchaseId === id))
    await followPurchase(dependencies, id);
  await dependencies.db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, caller.id);
    const agreement = await requireAgreement(dependencies, member, id, transaction);
    const markDone = await holdStepDone(dependencies, transaction, member.id, agreement.askedBy);
    const signer = { party: 'client', signerId: member.id } as const;
    if (await addSignature(dependencies, transaction, agreement, signer, signing)) markDone();
  }, CONTENDED);
  return {};
}

export const signOwnAgreement = defineRoute({
  endpoint: 'PUT /api/agreements/{id}/signature',
  summary: 'Sign an agreement as its client, which fixes its text',
  access: 'member',
  params: idParams,
  body: signingSchema,
  reply: done,
  handle: (dependencies, { caller, params, body }) => signAsClient(dependencies, caller, params.id, body),
});
