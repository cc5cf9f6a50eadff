import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { leadRecords, leadSchema } from './collections.ts';

export const listLeads = defineRoute({
  endpoint: 'GET /api/admin/leads',
  summary: 'Leads, the most recently active first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(leadSchema.extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(leadRecords.in(db), 'lastSeenAt', query),
});
