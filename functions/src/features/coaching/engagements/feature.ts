import type { Feature } from '#platform/feature.ts';
import { advanceAll, advanceEngagements } from './advance.ts';
import { addStep, changeStep, closeEngagement, editEngagement } from './change.ts';
import { engagements } from './collections.ts';
import { saveClientGoal, saveOwnGoal } from './goals.ts';
import { readClientEngagements, readOwnEngagements } from './read.ts';
import { followPurchase, startEngagementRoute } from './start.ts';

export const engagement = {
  routes: [
    readOwnEngagements,
    saveOwnGoal,
    readClientEngagements,
    startEngagementRoute,
    editEngagement,
    closeEngagement,
    addStep,
    changeStep,
    saveClientGoal,
  ],
  jobs: [advanceEngagements],
  collections: [engagements],
  onMember: { sessionsChanged: advanceAll, lessonFinished: advanceAll },
  onPurchase: followPurchase,
} satisfies Feature;
