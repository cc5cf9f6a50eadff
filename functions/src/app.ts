import { builtIn } from '#platform/built-in.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Feature } from '#platform/feature.ts';
import { createApi, type Api } from '#platform/http/create-api.ts';
import { createJobRunner, type JobRunner } from '#platform/jobs/runner.ts';
import { memberEventJob } from '#platform/member-events.ts';
import { takeInventory } from '#platform/personal-data/inventory.ts';
import { migrationJob } from '#platform/store/migrate.ts';
import { account } from './features/account/feature.ts';
import { activity } from './features/activity/feature.ts';
import { agenda } from './features/agenda/feature.ts';
import { aiCoach } from './features/ai-coach/feature.ts';
import { analytics } from './features/analytics/feature.ts';
import { approvals } from './features/approvals/feature.ts';
import { assessments } from './features/assessments/feature.ts';
import { assistant } from './features/assistant/feature.ts';
import { billing } from './features/billing/feature.ts';
import { booking } from './features/booking/feature.ts';
import { brand } from './features/brand/feature.ts';
import { brief } from './features/brief/feature.ts';
import { broadcasts } from './features/broadcasts/feature.ts';
import { chat } from './features/chat/feature.ts';
import { coaching } from './features/coaching/feature.ts';
import { community } from './features/community/feature.ts';
import { courseBuilder } from './features/course-builder/feature.ts';
import { courses } from './features/courses/feature.ts';
import { dashboard } from './features/dashboard/feature.ts';
import { desk } from './features/desk/feature.ts';
import { eventsFeature } from './features/events/feature.ts';
import { feedback } from './features/feedback/feature.ts';
import { forms } from './features/forms/feature.ts';
import { health } from './features/health/feature.ts';
import { journal } from './features/journal/feature.ts';
import { kokoro } from './features/kokoro/feature.ts';
import { leads } from './features/leads/feature.ts';
import { mastermind } from './features/mastermind/feature.ts';
import { media } from './features/media/feature.ts';
import { newsletter } from './features/newsletter/feature.ts';
import { onboarding } from './features/onboarding/feature.ts';
import { outcomes } from './features/outcomes/feature.ts';
import { overview } from './features/overview/feature.ts';
import { performance } from './features/performance/feature.ts';
import { polar } from './features/polar/feature.ts';
import { practice } from './features/practice/feature.ts';
import { privacy } from './features/privacy/feature.ts';
import { proof } from './features/proof/feature.ts';
import { push } from './features/push/feature.ts';
import { recommendations } from './features/recommendations/feature.ts';
import { recovery } from './features/recovery/feature.ts';
import { sessions } from './features/sessions/feature.ts';
import { settings } from './features/settings/feature.ts';
import { sharing } from './features/sharing/feature.ts';
import { socialProof } from './features/social-proof/feature.ts';
import { staff } from './features/staff/feature.ts';
import { transfer } from './features/transfer/feature.ts';
import { users } from './features/users/feature.ts';
import { voice } from './features/voice/feature.ts';

// prettier-ignore
const features = [
  builtIn,
  account,
  activity,
  agenda,
  aiCoach,
  analytics,
  approvals,
  assessments,
  assistant,
  billing,
  booking,
  brand,
  brief,
  broadcasts,
  chat,
  coaching,
  community,
  courseBuilder,
  courses,
  dashboard,
  desk,
  eventsFeature,
  feedback,
  forms,
  health,
  journal,
  kokoro,
  leads,
  mastermind,
  media,
  newsletter,
  onboarding,
  outcomes,
  overview,
  performance,
  polar,
  practice,
  privacy,
  proof,
  push,
  recommendations,
  recovery,
  sessions,
  settings,
  sharing,
  socialProof,
  staff,
  transfer,
  users,
  voice,
];

/** Every route, as a union. The browser's client takes its types from this. */
export type AppRoute = (typeof features)[number]['routes'][number];

export const routes = features.flatMap((feature: Feature) => feature.routes);
export const collections = features.flatMap((feature: Feature) => feature.collections);
export const inventory = takeInventory(features);
export const attention = features.flatMap((feature: Feature) => feature.attention ?? []);
export const jobKinds = [
  ...features.flatMap((feature: Feature) => feature.jobs),
  memberEventJob(features.flatMap((feature: Feature) => feature.onMember ?? [])),
  migrationJob(collections),
];

export interface App {
  api: Api;
  jobs: JobRunner;
}

export function createApp(dependencies: Dependencies): App {
  return {
    api: createApi(dependencies, routes),
    jobs: createJobRunner(dependencies, jobKinds),
  };
}
