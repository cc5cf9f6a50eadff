import { FieldPath, type DocumentData } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { internationalNumber } from '#domain/members/account/phone-number.ts';
import { decimalsOf, inMainUnit } from '#domain/money/money.ts';
import { LEAD_FIELD_NAMES, LEAD_FIELDS } from '#domain/sales/leads/lead-fields.ts';
import { stageOf } from '#domain/sales/leads/score.ts';
import { localDate } from '#domain/time/calendar.ts';
import { viewMembership } from '#functions/features/members/public.ts';
import { leadRecords } from '#functions/features/sales/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import type { Collection } from '#platform/store/collection.ts';
import { recordId } from '#platform/store/records.ts';

const PAGE = 500;

const exportPage = z.object({
  headings: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  nextCursor: z.string().nullable(),
});
type ExportPage = z.output<typeof exportPage>;

/** A spreadsheet would take 07700900123 for a number, and drop its 0. */
const phoneCell = (phone?: string | null): string => internationalNumber(phone ?? '') ?? phone ?? '';

async function readRows<Shape extends DocumentData>(
  { db }: Dependencies,
  collection: Collection<Shape>,
  cursor: string | undefined,
  columns: Record<string, (person: Shape) => string | number | undefined>,
): Promise<ExportPage> {
  const all = collection.in(db).orderBy(FieldPath.documentId()).limit(PAGE);
  const { docs } = await (cursor ? all.startAfter(cursor) : all).get();
  return {
    headings: Object.keys(columns),
    rows: docs
      .map((snapshot) => snapshot.data())
      .map((person) => Object.values(columns).map((cell) => String(cell(person) ?? ''))),
    nextCursor: docs[PAGE - 1]?.id ?? null,
  };
}

function leadRows(dependencies: Dependencies, cursor?: string): Promise<ExportPage> {
  const { timeZone } = dependencies.catalogue.site;
  type Details = { details: Partial<Record<string, string>> };
  return readRows(dependencies, leadRecords, cursor, {
    ...Object.fromEntries(
      LEAD_FIELD_NAMES.map((field) => [LEAD_FIELDS[field].label, ({ details }: Details) => details[field]]),
    ),
    Email: ({ email }) => email,
    Phone: ({ details }) => phoneCell(details.phone),
    Source: ({ origin }) => origin.source,
    Campaign: ({ origin }) => origin.campaign,
    Score: ({ score }) => score,
    Stage: ({ score }) => stageOf(score),
    Marketing: ({ consent }) => consent,
    Arrived: ({ createdAt }) => localDate(createdAt, timeZone),
    'Last active': ({ lastSeenAt }) => localDate(lastSeenAt, timeZone),
  });
}

function memberRows(dependencies: Dependencies, cursor?: string): Promise<ExportPage> {
  const { timeZone } = dependencies.catalogue.site;
  const { currency: own } = dependencies.catalogue.pricing;
  return readRows(dependencies, members, cursor, {
    'Full name': ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phoneCell(phone),
    Plan: ({ membership }) => viewMembership(dependencies, membership).planName,
    Status: ({ membership }) => viewMembership(dependencies, membership).status,
    // An amount in another currency goes out as text, so that no spreadsheet adds it to the rest.
    [`Monthly value (${own.toUpperCase()})`]: ({
      tally: { monthlyValue, subscription },
    }: Pick<Member, 'tally'>) => {
      const currency = (monthlyValue > 0 && subscription?.currency) || own;
      const figure = inMainUnit(monthlyValue, currency).toFixed(decimalsOf(currency));
      return currency === own ? figure : `${figure} in ${currency.toUpperCase()}`;
    },
    Suspended: ({ suspended }) => (suspended ? 'yes' : 'no'),
    Marketing: ({ notifications, emailVerified }) =>
      notifications.marketing && emailVerified ? 'subscribed' : 'none',
    Joined: ({ createdAt }) => localDate(createdAt, timeZone),
    'Last active': ({ lastActiveAt }) => localDate(lastActiveAt, timeZone),
  });
}

export const exportPeople = defineRoute({
  endpoint: 'POST /api/admin/exports',
  summary: 'A page of all leads or all members, as cells. Asking for the first is recorded in the audit log.',
  access: 'admin',
  body: z.object({ kind: z.enum(['leads', 'members']), cursor: recordId.optional() }),
  reply: exportPage,
  async handle(dependencies, { caller, body: { kind, cursor } }) {
    if (!cursor) {
      await dependencies.db.runTransaction(async (transaction) =>
        audit(dependencies, transaction, { actor: caller.id, action: `${kind}.exported`, subject: kind }),
      );
    }
    return (kind === 'leads' ? leadRows : memberRows)(dependencies, cursor);
  },
});
