import * as z from 'zod';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { defineCollection } from '#platform/store/collection.ts';

const isWebAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

export const draftSchema = z.object({
  segment: z.string('The segment is required'),
  subject: requiredLine('Subject'),
  message: paragraphs('Message', 20_000).min(1, 'Message is required'),
  buttonLabel: line('Button text', 60).default(''),
  buttonLink: line('Button link', 2000)
    .refine(
      (link) => link === '' || /^\/(?![/\\])/.test(link) || isWebAddress(link),
      'Give a full address, like https://example.com, or a page of this site, like /pricing',
    )
    .default(''),
});

export type Draft = z.output<typeof draftSchema>;

export const broadcastSchema = draftSchema.extend({
  status: z.enum(['sending', 'paused', 'sent']),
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
  /** One higher with each resumption, so that the job from before the pause knows to end. */
  run: z.int(),
  /** Why the last batch did not finish. */
  problem: z.string().nullable(),
  createdAt: z.date(),
});

export type Broadcast = z.output<typeof broadcastSchema>;

export const broadcastRecords = defineCollection('broadcasts', broadcastSchema);
