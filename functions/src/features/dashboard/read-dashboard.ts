import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { membershipView, viewMembership } from '../account/public.ts';
import { readToday, todayView } from '../practice/public.ts';

export const readDashboard = defineRoute({
  endpoint: 'GET /api/dashboard',
  summary: 'Everything on the member’s dashboard',
  access: 'member',
  reply: z.object({ name: z.string(), membership: membershipView, practice: todayView }),
  async handle(dependencies, { caller }) {
    return {
      name: caller.name,
      membership: viewMembership(dependencies, caller.membership),
      practice: await readToday(dependencies, caller),
    };
  },
});
