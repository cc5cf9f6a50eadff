import { offers } from '#domain/site/offered.ts';
import { booksEventJob } from '#platform/books-events.ts';
import { builtIn } from '#platform/built-in.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Feature } from '#platform/feature.ts';
import { createApi, type Api } from '#platform/http/create-api.ts';
import { createJobRunner, type JobRunner } from '#platform/jobs/runner.ts';
import { memberEventJob } from '#platform/member-events.ts';
import { takeInventory } from '#platform/personal-data/inventory.ts';
import { saleEventJob } from '#platform/sale-events.ts';
import { migrationJob } from '#platform/store/migrate.ts';
import { storyEventJob } from '#platform/story-events.ts';
import { aiArea } from './features/ai/area.ts';
import { calendarArea } from './features/calendar/area.ts';
import { coachingArea } from './features/coaching/area.ts';
import { consolesArea } from './features/consoles/area.ts';
import { membersArea } from './features/members/area.ts';
import { programmeArea } from './features/programme/area.ts';
import { progressArea } from './features/progress/area.ts';
import { publishingArea } from './features/publishing/area.ts';
import { recoveryArea } from './features/recovery/area.ts';
import { salesArea } from './features/sales/area.ts';

const features = [
  builtIn,
  ...membersArea,
  ...salesArea,
  ...calendarArea,
  ...recoveryArea,
  ...progressArea,
  ...programmeArea,
  ...coachingArea,
  ...aiArea,
  ...publishingArea,
  ...consolesArea,
];

/** Every route, as a union. The browser's client takes its types from this. */
export type AppRoute = (typeof features)[number]['routes'][number];

const offered = features.filter((feature: Feature) => offers(feature.part));

export const routes = offered
  .flatMap((feature: Feature) => feature.routes)
  .filter(({ part }) => offers(part));
export const collections = features.flatMap((feature: Feature) => feature.collections ?? []);
/** What the features declare for one another, which goes into `Dependencies`. */
export const declared = {
  inventory: takeInventory(features),
  attention: offered.flatMap((feature: Feature) => feature.attention ?? []),
  saleChecks: offered.flatMap((feature: Feature) => feature.checkSale ?? []),
  bookingChecks: offered.flatMap((feature: Feature) => feature.checkBooking ?? []),
};
export const jobKinds = [
  // One that is already waiting still runs.
  ...features.flatMap(({ part, jobs = [] }: Feature) =>
    jobs.map((job) => (offers(part) ? job : { ...job, every: undefined })),
  ),
  memberEventJob(offered.flatMap((feature: Feature) => feature.onMember ?? [])),
  booksEventJob(offered.flatMap((feature: Feature) => feature.onBooks ?? [])),
  saleEventJob(offered as Feature[]),
  storyEventJob(offered.flatMap((feature: Feature) => feature.onStory ?? [])),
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
