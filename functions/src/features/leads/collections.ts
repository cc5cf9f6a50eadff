import * as z from 'zod';
import { LEAD_FIELD_NAMES } from '#domain/leads/lead-fields.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const leadDetails = z.partialRecord(z.enum(LEAD_FIELD_NAMES), z.string());

/** One for each person, keyed by a hash of their address. */
export const leadRecords = defineCollection(
  'leads',
  z.object({
    email: z.string(),
    details: leadDetails,
    /** How they first arrived. */
    source: z.string(),
    strategyId: z.string().nullable(),
    leadMagnetIds: z.array(z.string()),
    createdAt: z.date(),
    lastSeenAt: z.date(),
  }),
);

/** A lead's timeline, with each form as it was sent. */
export const leadEvents = defineCollection(
  'leads/*/leadEvents',
  z.object({
    kind: z.literal('lead-magnet'),
    leadMagnetId: z.string(),
    strategyId: z.string().nullable(),
    source: z.string(),
    details: leadDetails,
    at: z.date(),
  }),
);
