import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ACTIVITY_KINDS } from '#domain/sales/leads/activities.ts';
import { fullName } from '#domain/sales/leads/lead-fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { leadRecords } from '../collections.ts';
import { leadIdOf, type Activity } from '../record-activity.ts';

const enquiryStatus = z.enum(['open', 'answered']);

/** The answer to an affiliate application. An approval is `waiting` until its address has been proved. */
export const decisionSchema = z.object({
  outcome: z.enum(['approved', 'waiting', 'declined']),
  percent: z.number().nullable(),
});

export const enquirySchema = z.object({
  kind: z.enum(ACTIVITY_KINDS),
  status: enquiryStatus,
  leadId: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  summary: z.string(),
  message: z.string(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  decision: decisionSchema.nullable().default(null),
  at: z.date(),
});

/** The forms that a person must answer. Each is on its lead's timeline too; this copy makes an inbox one query. */
export const enquiries = defineCollection('enquiries', enquirySchema);

export const personalEnquiries = personal(enquiries, {
  atAddress: {
    find: (db, email) => enquiries.in(db).where('email', '==', email),
    madeAt: ({ at }) => at,
    move(_, transaction, snapshot, { to }) {
      transaction.set(snapshot.ref, { ...snapshot.data(), email: to, leadId: leadIdOf(to) });
    },
  },
});

export function fileEnquiry({ db, clock }: Dependencies, transaction: Transaction, activity: Activity): void {
  const { kind, email, summary, details = {}, message = '', facts = [] } = activity;
  const sender = { leadId: leadIdOf(email), email, name: fullName(details), phone: details.phone ?? '' };
  transaction.create(enquiries.in(db).doc(), {
    ...sender,
    kind,
    summary,
    message,
    facts,
    status: 'open',
    decision: null,
    at: clock.now(),
  });
}

export const listEnquiries = defineRoute({
  endpoint: 'GET /api/admin/enquiries',
  summary: 'Messages, call-back requests and affiliate applications, newest first',
  access: 'admin',
  query: pageQuery.extend({ status: enquiryStatus.default('open') }),
  reply: pageOf(enquirySchema.extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(enquiries.in(db).where('status', '==', query.status), 'at', query),
});

export const markEnquiry = defineRoute({
  endpoint: 'PATCH /api/admin/enquiries/{id}',
  summary: 'Mark an enquiry as answered, or reopen it',
  access: 'admin',
  params: idParams,
  body: z.object({ status: enquiryStatus }),
  reply: done,
  async handle(dependencies, { caller, params, body: { status } }) {
    const { db } = dependencies;
    const reference = enquiries.in(db).doc(params.id);
    await db.runTransaction(async (transaction) => {
      const enquiry = requireFound((await transaction.get(reference)).data(), 'enquiry');
      if (enquiry.status === status) return;
      transaction.set(reference, { ...enquiry, status });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: status === 'open' ? 'enquiry.reopened' : 'enquiry.answered',
        subject: leadRecords.in(db).doc(enquiry.leadId).path,
        details: { kind: enquiry.kind },
      });
    });
    return {};
  },
});
