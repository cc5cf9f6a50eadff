import * as z from 'zod';
import { defineCollection } from '../store/collection.ts';

/** What was sent to whom. It holds no body, because a body can hold a private link. */
export const mailLog = defineCollection(
  'mailLog',
  z.object({
    kind: z.string(),
    to: z.string(),
    about: z.string().nullable(),
    subject: z.string(),
    /** `refused` when the mail server said that the address will never take mail. */
    fate: z.enum(['sent', 'refused']),
    sentAt: z.date(),
    expireAt: z.date(),
  }),
  [(entry) => ({ ...entry, about: entry.to as string, fate: 'sent' })],
);
