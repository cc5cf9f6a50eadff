import type { Feature } from '#platform/feature.ts';
import { hashId } from '#platform/hash.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { captureLeadRoute } from './capture-lead.ts';
import { leadEvents, leadRecords } from './collections.ts';
import { listLeads } from './list-leads.ts';
import { sendLeadWebhook } from './webhook.ts';

export const leads = {
  routes: [captureLeadRoute, listLeads],
  jobs: [sendLeadWebhook],
  collections: [leadRecords, leadEvents],
  personalData: [
    personal(leadRecords, {
      find: (db, { verifiedEmail }) => (verifiedEmail ? leadRecords.in(db).doc(hashId(verifiedEmail)) : []),
      erase({ db }, transaction, lead) {
        transaction.delete(lead.ref);
        addToTotal(db, transaction, 'leads', -1);
      },
    }),
  ],
} satisfies Feature;
