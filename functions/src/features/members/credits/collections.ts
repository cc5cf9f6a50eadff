import * as z from 'zod';
import { ENTRY_KINDS, lotSchema } from '#domain/members/credits/lot.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** Keyed by what they came with, such as a purchase's id. */
export const creditLots = defineCollection('creditLots', lotSchema, [], ({ balance }) => ({
  isOpen: balance > 0,
}));

export const entrySchema = z.object({
  lotId: z.string(),
  holderId: z.string(),
  /** Whose ledger shows it. Null for a change to a company's pool itself, and once the member has gone. */
  memberId: z.string().nullable(),
  kind: z.enum(ENTRY_KINDS),
  change: z.int(),
  /** The lot's. */
  name: z.string(),
  /** Why an admin gave or took back credits by hand. */
  reason: z.string().optional(),
  bookingId: z.string().nullable(),
  /** These two are on a `used` entry. `sessionAt` goes back to null if the credit is returned. */
  sessionAt: z.date().nullable(),
  attendance: z.enum(['attended', 'missed']).nullable(),
  at: z.date(),
});

export const creditEntries = defineCollection('creditEntries', entrySchema);
