import * as z from 'zod';
import { outcomeSchema } from '#domain/sales/newsletter/outcome.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { defineCollection } from '../store/collection.ts';

const entrySchema = z.object({
  kind: z.string(),
  to: z.string(),
  about: z.string().nullable(),
  subject: z.string(),
  /** `refused` when the mail server said that the address will never take mail. */
  fate: z.enum(['sent', 'refused']),
  /** The broadcast, or the email of a sequence, whose results it counts towards. */
  mailing: z.string().nullable().default(null),
  /** Null until something is heard of it. */
  outcome: outcomeSchema.nullable().default(null),
  sentAt: z.date(),
  expireAt: z.date(),
});

export type LoggedMail = z.output<typeof entrySchema>;

/** What was sent to whom. It holds no body, because a body can hold a private link. */
export const mailLog = defineCollection('mailLog', entrySchema, [
  (entry) => ({ ...entry, about: entry.to as string, fate: 'sent' }),
]);

export function logEntry(
  sent: Omit<LoggedMail, 'outcome' | 'sentAt' | 'expireAt'>,
  sentAt: Date,
): LoggedMail {
  return { ...sent, outcome: null, sentAt, expireAt: after(sentAt, 90 * DAY) };
}
