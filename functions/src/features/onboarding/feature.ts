import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { leadIdOf } from '../leads/public.ts';
import { memberOnboarding, visitorAnswers } from './collections.ts';
import { completeOnboarding } from './complete.ts';
import { carryAnswersOver, readAnswers, saveAnswers, skipOnboarding } from './member-answers.ts';

export const onboarding = {
  routes: [completeOnboarding, readAnswers, saveAnswers, skipOnboarding],
  jobs: [],
  collections: [visitorAnswers, memberOnboarding],
  personalData: [
    personal(visitorAnswers, {
      find: (db, { verifiedEmail }) =>
        verifiedEmail ? visitorAnswers.in(db).doc(leadIdOf(verifiedEmail)) : [],
    }),
  ],
  onMember: { emailVerified: carryAnswersOver },
} satisfies Feature;
