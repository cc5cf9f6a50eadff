import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { readTotals } from '#platform/store/totals.ts';

export const readOverview = defineRoute({
  endpoint: 'GET /api/admin/overview',
  summary: 'The totals on the console’s first screen',
  access: 'admin',
  reply: z.object({ totalUsers: z.int(), totalLeads: z.int() }),
  async handle({ db }) {
    const total = await readTotals(db);
    return { totalUsers: total('members'), totalLeads: total('leads') };
  },
});
