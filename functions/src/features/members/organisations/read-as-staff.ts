import * as z from 'zod';
import { COACHING_ONLY, currentPlans } from '#domain/members/billing/plans.ts';
import { usualPlan } from '#domain/members/organisations/sale.ts';
import { localDate } from '#domain/time/calendar.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf } from '#platform/store/paging.ts';
import { readEach } from '#platform/store/records.ts';
import { searchPage, searchQuery } from '#platform/store/search.ts';
import { dashboardUrl } from '#providers/stripe/names.ts';
import {
  companies,
  companyParams,
  companySchema,
  companyTexts,
  readAll,
  readOne,
  sponsors,
} from './collections.ts';
import { companyView, peopleForStaff, refreshOwed, viewCompany, viewPeople } from './company-view.ts';

export const listCompanies = defineRoute({
  endpoint: 'GET /api/admin/companies',
  summary: 'Companies, newest first',
  access: 'admin',
  query: searchQuery,
  reply: pageOf(
    companySchema
      .pick({ name: true, billingEmail: true, summary: true, createdAt: true })
      .extend({ id: z.string() }),
  ),
  handle: ({ db }, { query }) => searchPage(companies.in(db), 'createdAt', query, companyTexts),
});

export const readCompany = defineRoute({
  endpoint: 'GET /api/admin/companies/{id}',
  summary: 'A company, with its orders and sponsors, and what it can be sold',
  access: 'admin',
  params: companyParams,
  reply: companyView.extend({
    details: companySchema.omit({ customer: true, summary: true, createdAt: true }),
    stripeUrl: z.string().nullable(),
    sponsors: z.array(
      z.object({ id: z.string(), name: z.string(), email: z.string(), isProved: z.boolean() }),
    ),
    onSale: z.object({
      plans: z.array(z.object({ id: z.string(), name: z.string(), coachingSessions: z.int() })),
      usualPlan: z.string(),
      currency: z.string(),
      today: z.string(),
    }),
  }),
  async handle(dependencies, { params: { id } }) {
    const { db, clock, catalogue } = dependencies;
    const { pricing, site } = catalogue;
    const company = await readOne(companies.in(db).doc(id), 'company');
    const named = await readAll(sponsors.in(db).where('companyId', '==', id));
    const holders = await readEach(
      db,
      named.flatMap(({ memberId }) => (memberId ? members.in(db).doc(memberId) : [])),
    );
    const { customer } = company;
    return {
      ...(await viewCompany(dependencies, company)),
      details: company,
      stripeUrl: customer && dashboardUrl('customers', customer.id, customer.mode === 'live'),
      sponsors: named.map((sponsor) => {
        const member = holders.find((one) => one.id === sponsor.memberId);
        const { name, email } = member ?? sponsor;
        return { id: sponsor.id, name, email, isProved: member?.emailVerified ?? false };
      }),
      onSale: {
        plans: [...currentPlans(pricing), { id: COACHING_ONLY, name: 'Coaching alone', coachingSessions: 0 }],
        usualPlan: usualPlan(pricing),
        currency: pricing.currency,
        today: localDate(clock.now(), site.timeZone),
      },
    };
  },
});

export const listCompanyPeople = defineRoute({
  endpoint: 'GET /api/admin/companies/{id}/seats',
  summary: 'A company’s people, as its sponsor sees them but for their goals',
  access: 'admin',
  params: companyParams,
  query: searchQuery,
  reply: peopleForStaff,
  handle: (dependencies, { params, query }) => viewPeople(dependencies, params.id, query),
});

export const refreshCompany = defineRoute({
  endpoint: 'POST /api/admin/companies/{id}/refresh',
  summary: 'Copy a company’s unpaid invoices from Stripe now',
  access: 'admin',
  unaudited: 'It only copies what Stripe says.',
  params: companyParams,
  reply: done,
  async handle(dependencies, { params }) {
    await refreshOwed(dependencies, params.id);
    return {};
  },
});
