import { defineRoute, done } from '#platform/http/route.ts';
import { searchQuery } from '#platform/store/search.ts';
import { companies, companyParams, readOne } from './collections.ts';
import { companyView, peopleForSponsor, refreshOwed, viewCompany, viewPeople } from './company-view.ts';
import { requireSponsor } from './require-sponsor.ts';

export const readSponsored = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}',
  summary: 'The company’s seats, attendance and invoices',
  access: 'member',
  role: 'sponsor',
  params: companyParams,
  reply: companyView,
  async handle(dependencies, { caller, params: { id } }) {
    await requireSponsor(dependencies, caller, id);
    return viewCompany(dependencies, await readOne(companies.in(dependencies.db).doc(id), 'company'));
  },
});

export const listSponsored = defineRoute({
  endpoint: 'GET /api/sponsor/companies/{id}/seats',
  summary: 'The company’s people, the last invited first',
  access: 'member',
  role: 'sponsor',
  params: companyParams,
  query: searchQuery,
  reply: peopleForSponsor,
  async handle(dependencies, { caller, params: { id }, query }) {
    await requireSponsor(dependencies, caller, id);
    return viewPeople(dependencies, id, query);
  },
});

export const refreshSponsored = defineRoute({
  endpoint: 'POST /api/sponsor/companies/{id}/refresh',
  summary: 'Copy the company’s unpaid invoices from Stripe now',
  access: 'member',
  role: 'sponsor',
  limit: { requests: 30, minutes: 10 },
  params: companyParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    await requireSponsor(dependencies, caller, id);
    await refreshOwed(dependencies, id);
    return {};
  },
});
