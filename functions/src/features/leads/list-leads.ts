import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { line } from '#domain/text/fields.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { leadEvents, leadEventSchema, leadRecords, leadSchema } from './collections.ts';

const leadView = leadSchema.extend({ id: z.string() });

export const listLeads = defineRoute({
  endpoint: 'GET /api/admin/leads',
  summary: 'Leads, the most recently active first, or those whose address starts with some text',
  access: 'admin',
  query: pageQuery.extend({ email: line('Email').toLowerCase().optional() }),
  reply: pageOf(leadView),
  async handle({ db }, { query }) {
    if (!query.email) return readPage(leadRecords.in(db), 'lastSeenAt', query);
    const matching = leadRecords.in(db).orderBy('email').startAt(query.email).endAt(`${query.email}\uf8ff`);
    const { docs } = await matching.limit(query.limit).get();
    return { items: docs.map((lead) => ({ ...lead.data(), id: lead.id })), nextCursor: null };
  },
});

export const readLead = defineRoute({
  endpoint: 'GET /api/admin/leads/{id}',
  summary: 'One lead, with a page of their timeline',
  access: 'admin',
  params: z.object({ id: z.string().regex(/^\w{1,64}$/, 'This is not a lead’s id') }),
  query: pageQuery,
  reply: pageOf(leadEventSchema.extend({ id: z.string() })).extend({ lead: leadView }),
  async handle({ db }, { params: { id }, query }) {
    const lead = (await leadRecords.in(db).doc(id).get()).data();
    if (!lead) throw new ApiError('not_found', 'There is no such lead. They may have deleted their account.');
    return { lead: { ...lead, id }, ...(await readPage(leadEvents.in(db, id), 'at', query)) };
  },
});
