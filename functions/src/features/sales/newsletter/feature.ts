import { paths } from '#domain/site/paths.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { leadRecords } from '../leads/collections.ts';
import { broadcastRecords } from './broadcasts/collections.ts';
import { deliverBroadcast } from './broadcasts/deliver.ts';
import { listBroadcasts, readBroadcast } from './broadcasts/read-broadcasts.ts';
import { sendBroadcast } from './broadcasts/send-broadcast.ts';
import { deleteBroadcast, steerBroadcast } from './broadcasts/steer-broadcast.ts';
import { confirm, followSettings, joinConsents, unsubscribe } from './consent.ts';
import { noteMember, notePayments, notePurchase } from './follow-member.ts';
import { followLink, judgeVisits, mailingLinks } from './results/links.ts';
import { noteEarlyNews } from './results/report-delivery.ts';
import { mailingTallies } from './results/tallies.ts';
import { receivePostmarkEvent, receiveResendEvent } from './results/webhooks.ts';
import { countSegment } from './segments/audience.ts';
import { reviewSubscribers, sortSubscribers } from './segments/keep-sorted.ts';
import { mailPace } from './sending/hourly-cap.ts';
import { sequenceEmails, sequenceRecords } from './sequences/collections.ts';
import {
  changeSequence,
  createSequence,
  deleteSequence,
  deleteSequenceEmail,
  saveSequenceEmail,
} from './sequences/edit-sequences.ts';
import { listSequences, readOneSequence } from './sequences/read-sequences.ts';
import { sendDue, sendSequences } from './sequences/send-due.ts';
import { cueJob } from './sequences/start.ts';
import { subscribe } from './subscribe.ts';
import { personalSubscription, subscriptions } from './subscriptions.ts';
import { unsubscribeLead } from './unsubscribe-lead.ts';
import { addEmailPicture, emailPictures, readEmailPicture } from './writing/pictures.ts';
import { previewEmail, readEmailChoices, sendTestCopy, testEmail } from './writing/try-draft.ts';

const WRITTEN = [broadcastRecords, sequenceRecords, sequenceEmails, emailPictures, mailingLinks];
const COUNTED = [mailingTallies, mailPace];

export const newsletter = {
  routes: [
    subscribe,
    confirm,
    unsubscribe,
    unsubscribeLead,
    followLink,
    receivePostmarkEvent,
    receiveResendEvent,
    readEmailPicture,
    addEmailPicture,
    readEmailChoices,
    countSegment,
    previewEmail,
    testEmail,
    listBroadcasts,
    readBroadcast,
    sendBroadcast,
    steerBroadcast,
    deleteBroadcast,
    listSequences,
    readOneSequence,
    createSequence,
    changeSequence,
    deleteSequence,
    saveSequenceEmail,
    deleteSequenceEmail,
  ],
  jobs: [
    deliverBroadcast,
    sendTestCopy,
    sendSequences,
    cueJob(sendDue),
    reviewSubscribers,
    sortSubscribers,
    judgeVisits,
    noteEarlyNews,
  ],
  collections: [subscriptions, ...WRITTEN, ...COUNTED],
  personalData: [
    personalSubscription,
    ...WRITTEN.map((written) =>
      exempt(written, 'It holds what staff wrote. Who got it, and what they did, is in the email log.'),
    ),
    ...COUNTED.map((counted) => exempt(counted, 'It holds counts, and names nobody.')),
  ],
  onMember: {
    marketingChanged: (dependencies, member) =>
      followSettings(dependencies, member).then(() => noteMember(dependencies, member)),
    emailVerified: (dependencies, member) =>
      joinConsents(dependencies, member).then(() => noteMember(dependencies, member)),
    enrolled: noteMember,
    membershipChanged: noteMember,
    suspensionChanged: noteMember,
  },
  onPurchase: notePurchase,
  onBooks: notePayments,
  attention: [
    {
      count: async ({ db, catalogue }) =>
        catalogue.postalAddress ? 0 : countOf(leadRecords.in(db).where('consent', '==', 'subscribed')),
      describe: () => 'Marketing email needs your postal address',
      href: paths.adminItem('content/site.yaml'),
    },
  ],
} satisfies Feature;
