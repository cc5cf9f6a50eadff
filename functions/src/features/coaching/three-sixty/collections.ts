import type { Firestore, Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { questionnaireSchema } from '#domain/coaching/three-sixty/questionnaire.ts';
import { reportSchema } from '#domain/coaching/three-sixty/report.ts';
import { RELATIONS, type Relation } from '#domain/coaching/three-sixty/rules.ts';
import { ratingsSchema, sheetSchema } from '#domain/coaching/three-sixty/sheet.ts';
import { inboxOf } from '#domain/text/address.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

const roundSchema = z.object({
  /** As it was when the member rated themselves. */
  questionnaire: questionnaireSchema,
  self: ratingsSchema,
  begunAt: z.date(),
  asked: z.int(),
  answered: z.int(),
  /** Null until colleagues are asked. Once it has closed, when it did. */
  closesAt: z.date().nullable(),
  wasExtended: z.boolean(),
  /** Read by nothing but the closing, which empties it. */
  sheets: z.array(sheetSchema),
  /** Made once, at the closing. */
  report: reportSchema.nullable(),
});
export type Round = z.output<typeof roundSchema>;

/** Keyed by the step. */
export const rounds = defineCollection('members/*/threeSixtyRounds', roundSchema);

export const relationSchema = z.enum(
  Object.keys(RELATIONS) as Relation[],
  'Please say how you work with them',
);

const raterSchema = z.object({
  memberId: z.string(),
  roundId: z.string(),
  /** These three are as the member gave them. */
  name: z.string(),
  email: z.string(),
  relation: relationSchema,
  /** It follows a rater who has an account and changes its address, which the member is not shown. */
  sendTo: z.string(),
  /** One for each letter, so that every link that they were sent works and none can be read back from here. */
  tokenHashes: z.array(z.string()),
  /** The last letter that was dealt with, from 1 for the invitation. */
  lastLetter: z.int(),
  /** The mail server refused the first letter for good. */
  isUnreachable: z.boolean(),
  isRemoved: z.boolean(),
  /** Shown to nobody but the rater. */
  state: z.enum(['waiting', 'answered', 'declined']),
});
export type Rater = z.output<typeof raterSchema>;

/** They are deleted when their round closes. */
export const raters = defineCollection('threeSixtyRaters', raterSchema);

export function ratersOf(db: Firestore, memberId: string, roundId: string): Query<Rater> {
  return raters.in(db).where('memberId', '==', memberId).where('roundId', '==', roundId);
}

/** Inboxes that have asked never to be invited, keyed by `optOutId`. */
export const optOuts = defineCollection('threeSixtyOptOuts', z.object({}));

export const optOutId = (email: string): string => hashId('three-sixty', inboxOf(email));
