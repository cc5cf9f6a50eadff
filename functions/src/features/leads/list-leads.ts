import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { leadDetails, leadRecords } from './collections.ts';

export const listLeads = defineRoute({
  endpoint: 'GET /api/admin/leads',
  summary: 'Leads, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    z.object({
      id: z.string(),
      email: z.string(),
      details: leadDetails,
      source: z.string(),
      strategyId: z.string().nullable(),
      askedFor: z.array(z.string()),
      createdAt: z.date(),
    }),
  ),
  async handle({ db, catalogue }, { query }) {
    const page = await readPage(leadRecords.in(db), 'createdAt', query);
    const titleOf = (id: string): string =>
      catalogue.leadMagnets.find((magnet) => magnet.id === id)?.title ?? id;
    return {
      ...page,
      items: page.items.map((lead) => ({ ...lead, askedFor: lead.leadMagnetIds.map(titleOf) })),
    };
  },
});
