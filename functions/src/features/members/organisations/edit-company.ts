import { applyChanges, changesTo } from '#domain/changes/seen.ts';
import { detailsSchema, type Details } from '#domain/members/organisations/company.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { companies, companyParams, readOne } from './collections.ts';

/** Sent again after a lost reply, it changes the details and makes no second company. */
export function saveCompany(
  dependencies: Dependencies,
  actor: string,
  id: string,
  details: Details,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = companies.in(db).doc(id);
  return db.runTransaction(async (transaction) => {
    const made = (await transaction.get(reference)).data();
    const fresh = { customer: null, summary: { seats: 0, owes: null }, createdAt: clock.now() };
    transaction.set(reference, { ...(made ?? fresh), ...details });
    audit(dependencies, transaction, {
      actor,
      action: made ? 'company.changed' : 'company.added',
      subject: reference.path,
    });
  });
}

export const addCompany = defineRoute({
  endpoint: 'PUT /api/admin/companies/{id}',
  summary: 'Add a company',
  access: 'admin',
  params: companyParams,
  body: detailsSchema,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await saveCompany(dependencies, caller.id, params.id, body);
    return {};
  },
});

export const editCompany = defineRoute({
  endpoint: 'PATCH /api/admin/companies/{id}',
  summary: 'Change a company’s details, for its next invoice',
  access: 'admin',
  params: companyParams,
  body: changesTo(detailsSchema.shape),
  reply: done,
  handle(dependencies, { caller, params, body }) {
    const { db } = dependencies;
    const reference = companies.in(db).doc(params.id);
    return db.runTransaction(async (transaction) => {
      const before = await readOne(reference, 'company', transaction);
      transaction.set(reference, { ...before, ...applyChanges(detailsSchema, before, body) });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'company.changed',
        subject: reference.path,
      });
      return {};
    });
  },
});
