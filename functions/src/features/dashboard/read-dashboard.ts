import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { membershipView, viewMembership } from '../account/public.ts';
import { onboardingStatus, readOnboardingStatus } from '../onboarding/public.ts';
import { readToday, todayView } from '../practice/public.ts';

export const readDashboard = defineRoute({
  endpoint: 'GET /api/dashboard',
  summary: 'Everything on the member’s dashboard',
  access: 'member',
  reply: z.object({
    name: z.string(),
    membership: membershipView,
    onboarding: onboardingStatus,
    practice: todayView,
  }),
  async handle(dependencies, { caller }) {
    return {
      name: caller.name,
      membership: viewMembership(dependencies, caller.membership),
      onboarding: await readOnboardingStatus(dependencies, caller),
      practice: await readToday(dependencies, caller),
    };
  },
});
