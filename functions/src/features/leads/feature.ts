import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { captureLeadRoute } from './capture-lead.ts';
import { leadEvents, leadNotes, leadRecords } from './collections.ts';
import { countView, readConversion } from './conversion.ts';
import { joinMember } from './join-member.ts';
import { listLeads, readLead } from './list-leads.ts';
import { addLeadNote, deleteLeadNote, listLeadNotes } from './notes.ts';
import { leadIdOf } from './record-activity.ts';
import { scoreReadinessRoute } from './score-readiness.ts';
import { sendLeadWebhook } from './webhook.ts';

export const leads = {
  routes: [
    captureLeadRoute,
    scoreReadinessRoute,
    countView,
    listLeads,
    readLead,
    readConversion,
    listLeadNotes,
    addLeadNote,
    deleteLeadNote,
  ],
  jobs: [sendLeadWebhook],
  collections: [leadRecords, leadEvents, leadNotes],
  personalData: [
    personal(leadRecords, {
      find: (db, { id, verifiedEmail }) => [
        // A member who has changed address may have a lead under each.
        leadRecords.in(db).where('memberId', '==', id),
        ...(verifiedEmail ? [leadRecords.in(db).doc(leadIdOf(verifiedEmail))] : []),
      ],
      erase({ db }, transaction, lead) {
        transaction.delete(lead.ref);
        addToTotal(db, transaction, 'leads', -1);
      },
    }),
  ],
  onMember: { emailVerified: joinMember },
} satisfies Feature;
