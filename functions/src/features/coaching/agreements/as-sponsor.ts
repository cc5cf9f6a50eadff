import type { Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import type { Agreement } from '#domain/coaching/agreements/agreement.ts';
import { companyParams, requireSponsor } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, rawReply } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { CONTENDED, recordId, requireFound } from '#platform/store/records.ts';
import { agreements } from './collections.ts';
import { addSignature, signingSchema } from './sign.ts';
import { hasSponsorGone } from './sponsorship.ts';
import { agreementFile, agreementRow, agreementView, viewAgreement } from './view.ts';

const params = companyParams.extend({ agreementId: recordId });

async function requireSponsored(
  dependencies: Dependencies,
  caller: { id: string },
  { id, agreementId }: z.output<typeof params>,
  transaction?: Transaction,
): Promise<Agreement> {
  await requireSponsor(dependencies, caller, id);
  const reference = agreements.in(dependencies.db).doc(agreementId);
  const found = (await (transaction ? transaction.get(reference) : reference.get())).data();
  const isTheirs = found?.companyId === id && !(await hasSponsorGone(dependencies, found));
  return requireFound(isTheirs ? found : undefined, 'agreement');
}

export const listSponsoredAgreements = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/agreements',
  summary: 'The agreements that the company has signed or is asked to, the latest first',
  access: 'member',
  role: 'sponsor',
  params: companyParams,
  query: pageQuery,
  reply: pageOf(agreementRow),
  async handle(dependencies, { caller, params: { id }, query }) {
    await requireSponsor(dependencies, caller, id);
    const theirs = agreements.in(dependencies.db).where('companyId', '==', id);
    const page = await readPage(theirs, 'signedAt', query);
    const rows = await Promise.all(
      page.items.map(async (one) => ({ ...(await viewAgreement(dependencies, one)), id: one.id })),
    );
    const items = rows.filter(
      ({ waitsFor, signatures }) =>
        waitsFor.includes('sponsor') || signatures.some(({ party }) => party === 'sponsor'),
    );
    return { ...page, items };
  },
});

export const readSponsoredAgreement = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/agreements/{agreementId}',
  summary: 'An agreement to which the company is a party',
  access: 'member',
  role: 'sponsor',
  params,
  reply: agreementView,
  handle: async (dependencies, { caller, params }) =>
    viewAgreement(dependencies, await requireSponsored(dependencies, caller, params)),
});

export const readSponsoredAgreementPdf = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/agreements/{agreementId}/pdf',
  summary: 'The same as a PDF',
  access: 'member',
  role: 'sponsor',
  params,
  reply: rawReply('application/pdf'),
  handle: async (dependencies, { caller, params }) =>
    agreementFile(dependencies, await requireSponsored(dependencies, caller, params)),
});

export const signSponsoredAgreement = defineRoute({
  endpoint: 'PUT /api/sponsor/companies/{id}/agreements/{agreementId}/signature',
  summary: 'Sign an agreement for the company',
  access: 'member',
  role: 'sponsor',
  params,
  body: signingSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await dependencies.db.runTransaction(async (transaction) => {
      const agreement = await requireSponsored(dependencies, caller, params, transaction);
      await addSignature(
        dependencies,
        transaction,
        agreement,
        { party: 'sponsor', signerId: caller.id },
        body,
      );
    }, CONTENDED);
    return {};
  },
});
