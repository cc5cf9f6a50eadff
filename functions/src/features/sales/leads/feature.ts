import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { captureLeadRoute } from './capture-lead.ts';
import { leadEvents, leadNotes, leadRecords, tagRecords } from './collections.ts';
import { countView, readConversion } from './conversion.ts';
import { eraseLead } from './erase-lead.ts';
import { gatherFromFormerAddresses } from './former-addresses.ts';
import { applyAsAffiliate } from './forms/affiliate.ts';
import { requestCallBack } from './forms/call-back.ts';
import { contact } from './forms/contact.ts';
import { enquiries, listEnquiries, markEnquiry, personalEnquiries } from './forms/enquiries.ts';
import { requestGuide } from './forms/guide.ts';
import { registerForWebinar } from './forms/register-for-webinar.ts';
import { tendWebinars } from './forms/tend-webinars.ts';
import { personalSeats, webinarSeats } from './forms/webinar-seats.ts';
import { joinMember } from './join-member.ts';
import { listLeads, readLead } from './list-leads.ts';
import { addLeadNote, deleteLeadNote, listLeadNotes } from './notes.ts';
import { personalLead } from './personal-lead.ts';
import { scoreReadinessRoute } from './score-readiness.ts';
import { readSocialProof } from './social-proof/read-social-proof.ts';
import { readTags, tagLead } from './tags.ts';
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
    readTags,
    tagLead,
    eraseLead,
    contact,
    applyAsAffiliate,
    requestCallBack,
    requestGuide,
    registerForWebinar,
    listEnquiries,
    markEnquiry,
    readSocialProof,
  ],
  jobs: [sendLeadWebhook, gatherFromFormerAddresses, tendWebinars],
  collections: [leadRecords, leadEvents, leadNotes, tagRecords, enquiries, webinarSeats],
  personalData: [
    personalLead,
    personalSeats,
    personalEnquiries,
    exempt(tagRecords, 'It holds the names of tags. Who has one is on their lead.'),
  ],
  onMember: { emailVerified: joinMember },
  attention: [
    {
      count: ({ db }) => countOf(enquiries.in(db).where('status', '==', 'open')),
      describe: (count) => `${plural(count, spell`enquiry is`, spell`enquiries are`)} waiting for an answer`,
      href: paths.adminInbox,
    },
  ],
} satisfies Feature;
