import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { leadIdOf } from '../leads/public.ts';
import { confirm, followSettings, joinConsents, unsubscribe } from './consent.ts';
import { sendFollowUps } from './send-follow-ups.ts';
import { subscribe } from './subscribe.ts';
import { subscriptions } from './subscriptions.ts';

export const newsletter = {
  routes: [subscribe, confirm, unsubscribe],
  jobs: [sendFollowUps],
  collections: [subscriptions],
  personalData: [
    personal(subscriptions, {
      find: (db, { verifiedEmail }) =>
        verifiedEmail ? subscriptions.in(db).doc(leadIdOf(verifiedEmail)) : [],
      show: ({ sent, nextAt }) => ({ sent, nextAt }),
    }),
  ],
  onMember: { marketingChanged: followSettings, emailVerified: joinConsents },
} satisfies Feature;
