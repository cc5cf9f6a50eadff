import type { Feature } from '#platform/feature.ts';
import { shownAs } from '#platform/personal-data/declare.ts';
import { chooseTelling, seeInbox } from './change-inbox.ts';
import { inboxes } from './collections.ts';
import { fillInboxes } from './notify.ts';
import { readInbox } from './read-inbox.ts';
import { emailInbox, pushNotice } from './tell.ts';

export const inbox = {
  routes: [readInbox, seeInbox, chooseTelling],
  jobs: [fillInboxes, pushNotice, emailInbox],
  collections: [inboxes],
  personalData: [
    shownAs(inboxes, ({ tellBy, notices }) => ({
      tellBy,
      notices: notices.map(({ title, at, seen }) => ({ title, at, seen })),
    })),
  ],
} satisfies Feature;
