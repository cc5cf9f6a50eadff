import { Filter, type Firestore, type Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import { audienceSchema, testOf, type Audience } from '#domain/sales/newsletter/rules.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { leadRecords } from '../../leads/collections.ts';
import { traitKey } from '../../leads/standing.ts';

export const fieldOf = (trait: string): string => `traits.${traitKey(trait)}`;

/** Leads with one trait from each list, as bare documents. */
export function leadsWith(db: Firestore, needs: string[][]): Query {
  const anyOf = (traits: string[]): Filter =>
    Filter.or(...[...new Set(traits)].map((trait) => Filter.where(fieldOf(trait), '==', true)));
  return needs.reduce<Query>((query, traits) => query.where(anyOf(traits)), db.collection(leadRecords.path));
}

/** It counts index entries and opens no lead: one read for each thousand people. */
export async function countAudience({ db, catalogue }: Dependencies, audience: Audience): Promise<number> {
  const known = Object.keys(segmentsFor(catalogue.pricing.plans));
  if (!known.includes(audience.segment)) {
    const message = `The segment must be one of ${known.join(', ')}`;
    throw new ApiError('invalid', message, { segment: message });
  }
  return sizeOf(db, audience);
}

export async function sizeOf(db: Firestore, audience: Audience): Promise<number> {
  const { needs, bars } = testOf(audience);
  const count = async (lists: string[][]): Promise<number> =>
    (await leadsWith(db, lists).count().get()).data().count;
  // No query finds a field that is missing, so those who are left out are counted and taken away.
  const [all, barred] = await Promise.all([count(needs), bars.length > 0 ? count([...needs, bars]) : 0]);
  return Math.max(0, all - barred);
}

export const countSegment = defineRoute({
  endpoint: 'POST /api/admin/segment-counts',
  summary: 'How many people a segment would reach now',
  access: 'admin',
  unaudited: 'It changes nothing.',
  body: audienceSchema,
  reply: z.object({ audience: z.int() }),
  handle: async (dependencies, { body }) => ({ audience: await countAudience(dependencies, body) }),
});
