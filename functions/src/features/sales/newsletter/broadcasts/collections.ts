import * as z from 'zod';
import { emailSchema } from '#domain/sales/newsletter/email.ts';
import { audienceSchema } from '#domain/sales/newsletter/rules.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const draftSchema = emailSchema.extend(audienceSchema.shape);

export const broadcastSchema = draftSchema.extend({
  status: z.enum(['draft', 'scheduled', 'sending', 'paused', 'sent', 'stopped']),
  /** One higher with each save. */
  revision: z.int().default(1),
  /** When it is to begin, or began. Null for a draft. */
  sendAt: z.date().nullable().default(null),
  /** Until when the hourly cap holds it back. */
  heldUntil: z.date().nullable().default(null),
  /** How many were in the segment when it began. */
  audience: z.int(),
  sent: z.int(),
  /** Addresses that the mail server refused for good, or for so long that we gave up. */
  refused: z.int(),
  /** The ids of those whom it has refused for now. They are tried again once everybody else has been. */
  waiting: z.array(z.string()).default([]),
  /** Since when every try has failed. */
  stalledSince: z.date().nullable().default(null),
  /** The id of the last recipient who has been dealt with. */
  cursor: z.string().nullable(),
  /** One higher each time that it is set going, so that the job from the time before knows to end. */
  run: z.int(),
  /** Why the last batch did not finish. */
  problem: z.string().nullable(),
  createdAt: z.date(),
});

export type Broadcast = z.output<typeof broadcastSchema>;

export const broadcastRecords = defineCollection('broadcasts', broadcastSchema);
