import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { applyAsAffiliate } from './affiliate.ts';
import { requestCallBack } from './call-back.ts';
import { contact } from './contact.ts';
import { requestGuide } from './guide.ts';
import { registerForWebinar } from './register-for-webinar.ts';
import { tendWebinars } from './tend-webinars.ts';
import { webinarSeats } from './webinar-seats.ts';

export const forms = {
  routes: [contact, applyAsAffiliate, requestCallBack, requestGuide, registerForWebinar],
  jobs: [tendWebinars],
  collections: [webinarSeats],
  personalData: [
    personal(webinarSeats, {
      find: (db, { verifiedEmail }) =>
        verifiedEmail ? webinarSeats.in(db).where('email', '==', verifiedEmail) : [],
    }),
  ],
} satisfies Feature;
