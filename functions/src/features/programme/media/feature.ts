import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { apply, removeApplication, withdraw } from './apply.ts';
import { applications, mediaKits, opportunities } from './collections.ts';
import { decide } from './decide.ts';
import { changeKitDetails, exportKit, readKit } from './kit.ts';
import { tellApplicants } from './letters.ts';
import { closeOpportunity, postOpportunityRoute, changeOpportunity } from './post-opportunity.ts';
import { listApplicants, listOpportunities, readOpportunity } from './read-as-staff.ts';
import { listOwnApplications, readAccess, readBoard } from './read-board.ts';

export const media = {
  part: 'media',
  routes: [
    readAccess,
    readBoard,
    listOwnApplications,
    apply,
    withdraw,
    readKit,
    changeKitDetails,
    exportKit,
    listOpportunities,
    readOpportunity,
    postOpportunityRoute,
    changeOpportunity,
    closeOpportunity,
    listApplicants,
    decide,
  ],
  jobs: [tellApplicants],
  collections: [opportunities, applications, mediaKits],
  personalData: [
    personal(applications, {
      find: (db, { id }) => applications.in(db).where('memberId', '==', id),
      erase: (dependencies, transaction, snapshot) => removeApplication(dependencies, transaction, snapshot),
    }),
    exempt(opportunities, 'It counts applicants, and names none.'),
  ],
} satisfies Feature;
