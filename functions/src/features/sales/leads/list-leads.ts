import * as z from 'zod';
import { CONSENTS } from '#domain/sales/leads/consent.ts';
import { tagName } from '#domain/sales/leads/tags.ts';
import { ApiError } from '#domain/errors.ts';
import { STAGES } from '#domain/sales/leads/score.ts';
import { line } from '#domain/text/fields.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams } from '#platform/store/records.ts';
import { searchPage, searchQuery } from '#platform/store/search.ts';
import { leadEvents, leadEventSchema, leadRecords, leadSchema, leadTexts } from './collections.ts';

const leadView = leadSchema.omit({ standing: true }).extend({ id: z.string() });

export const listLeads = defineRoute({
  endpoint: 'GET /api/admin/leads',
  summary: 'Leads, the most recently active first, by stage and by any part of an address, name or company',
  access: 'admin',
  query: searchQuery.extend({
    stage: z.enum(STAGES).optional(),
    consent: z.enum(CONSENTS).optional().describe('In place of a stage.'),
    tag: tagName.optional().describe('As it is listed, in place of a stage and a search.'),
    /** In place of the others: addresses that start with this, in order, on one page. */
    email: line('Email').toLowerCase().optional(),
  }),
  reply: pageOf(leadView),
  async handle({ db }, { query }) {
    const { stage, consent, tag } = query;
    const all = leadRecords.in(db);
    if (tag) return readPage(all.where('tags', 'array-contains', tag), 'lastSeenAt', query);
    const list = consent
      ? all.where('consent', '==', consent)
      : stage
        ? all.where('stage', '==', stage)
        : all;
    if (!query.email) return searchPage(list, 'lastSeenAt', query, leadTexts);
    const matching = leadRecords.in(db).orderBy('email').startAt(query.email).endAt(`${query.email}\uf8ff`);
    const { docs } = await matching.limit(query.limit).get();
    return { items: docs.map((lead) => ({ ...lead.data(), id: lead.id })), nextCursor: null };
  },
});

export const readLead = defineRoute({
  endpoint: 'GET /api/admin/leads/{id}',
  summary: 'One lead, with a page of their timeline',
  access: 'admin',
  params: idParams,
  query: pageQuery,
  reply: pageOf(leadEventSchema.extend({ id: z.string() })).extend({ lead: leadView }),
  async handle({ db }, { params: { id }, query }) {
    const lead = (await leadRecords.in(db).doc(id).get()).data();
    if (!lead) throw new ApiError('not_found', 'There is no such lead. They may have deleted their account.');
    return { lead: { ...lead, id }, ...(await readPage(leadEvents.in(db, id), 'at', query)) };
  },
});
