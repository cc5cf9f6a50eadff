import * as z from 'zod';
import { ACTIVITY_KINDS } from '#domain/sales/leads/activities.ts';
import { CONSENTS } from '#domain/sales/leads/consent.ts';
import { fullName, LEAD_FIELD_NAMES } from '#domain/sales/leads/lead-fields.ts';
import { originSchema } from '#domain/sales/leads/origin.ts';
import { stageOf } from '#domain/sales/leads/score.ts';
import { searchKeys } from '#domain/text/substrings.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { sortingOf, standingSchema } from './standing.ts';

const leadDetails = z.partialRecord(z.enum(LEAD_FIELD_NAMES), z.string());

export const leadSchema = z.object({
  email: z.string(),
  details: leadDetails,
  /** How they first arrived. */
  origin: originSchema,
  /** The free resource that they first arrived for, if it was one. */
  magnetId: z.string().nullable().default(null),
  score: z.int(),
  /** The summary of the last thing that they did. */
  latest: z.string(),
  /** Only the owner of the address can undo a stop, from a link in an email or from a verified account. */
  consent: z.enum(CONSENTS),
  /** Where that came from, such as `Mailchimp`, and when, if that is known. */
  consentRecord: z.object({ source: z.string(), at: z.date().nullable() }).nullable().default(null),
  tags: z.array(z.string()).default([]),
  /** Set once an account has verified the address. */
  memberId: z.string().nullable(),
  /** Null until `reviewLead` first looks, which it does only for subscribers. */
  standing: standingSchema.nullable().default(null),
  createdAt: z.date(),
  lastSeenAt: z.date(),
});

export type Lead = z.output<typeof leadSchema>;

/** What staff can find a lead by. */
export function leadTexts({ email, details }: Lead): string[] {
  return [email, fullName(details), details.company ?? ''];
}

/** One for each person, keyed by a hash of their address. */
export const leadRecords = defineCollection('leads', leadSchema, { base: 2 }, (lead) => ({
  search: searchKeys(...leadTexts(lead)),
  stage: stageOf(lead.score),
  ...sortingOf(lead),
}));

export const leadEventSchema = z.object({
  kind: z.enum(ACTIVITY_KINDS),
  summary: z.string(),
  message: z.string(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  details: leadDetails,
  origin: originSchema,
  at: z.date(),
});

export type LeadEvent = z.output<typeof leadEventSchema>;

/** A lead's timeline, with each form as it was sent. */
export const leadEvents = defineCollection('leads/*/leadEvents', leadEventSchema);

export const leadNoteSchema = z.object({ text: z.string(), author: z.string(), at: z.date() });

export const leadNotes = defineCollection('leads/*/leadNotes', leadNoteSchema);

/** The name of each tag that has been given, keyed by `tagIdOf`. */
export const tagRecords = defineCollection('tags', z.object({ name: z.string() }));
