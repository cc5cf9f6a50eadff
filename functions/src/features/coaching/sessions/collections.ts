import * as z from 'zod';
import { defineCollection } from '#platform/store/collection.ts';

/** Keyed by the booking. */
export const recaps = defineCollection(
  'members/*/recaps',
  z.object({ text: z.string(), sharedAt: z.date() }),
);

export const sharedFileSchema = z.object({
  name: z.string(),
  size: z.int(),
  from: z.enum(['member', 'coach']),
  sessionId: z.string().nullable(),
  begunAt: z.date(),
  /** Until all of it has arrived, it is in no list. */
  isWhole: z.boolean(),
});
export type SharedFile = z.output<typeof sharedFileSchema>;

export const sharedFiles = defineCollection('members/*/sharedFiles', sharedFileSchema);
