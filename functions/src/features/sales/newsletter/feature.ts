import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { broadcastRecords } from './broadcasts/collections.ts';
import { deliverBroadcast } from './broadcasts/deliver.ts';
import { listBroadcasts, pauseBroadcast, sendBroadcast } from './broadcasts/send-broadcast.ts';
import { previewBroadcast, testBroadcast } from './broadcasts/try-draft.ts';
import { confirm, followSettings, joinConsents, unsubscribe } from './consent.ts';
import { mailingTallies } from './results/tallies.ts';
import { receivePostmarkEvent, receiveResendEvent } from './results/webhooks.ts';
import { sendFollowUps } from './send-follow-ups.ts';
import { subscribe } from './subscribe.ts';
import { personalSubscription, subscriptions } from './subscriptions.ts';

export const newsletter = {
  routes: [
    subscribe,
    confirm,
    unsubscribe,
    listBroadcasts,
    previewBroadcast,
    testBroadcast,
    sendBroadcast,
    pauseBroadcast,
    receivePostmarkEvent,
    receiveResendEvent,
  ],
  jobs: [sendFollowUps, deliverBroadcast],
  collections: [subscriptions, broadcastRecords, mailingTallies],
  personalData: [
    personalSubscription,
    exempt(mailingTallies, 'It holds counts, and names nobody.'),
    exempt(broadcastRecords, 'It holds what staff wrote, and counts. Who got it is in the email log.'),
  ],
  onMember: { marketingChanged: followSettings, emailVerified: joinConsents },
} satisfies Feature;
