import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineJob, enqueue } from '../jobs/job.ts';
import { defineCollection } from '../store/collection.ts';
import { letterHtml, letterSchema, letterText, type Letter } from './letter.ts';

/** What was sent to whom. It holds no body, because a body can hold a private link. */
export const mailLog = defineCollection(
  'mailLog',
  z.object({ kind: z.string(), to: z.string(), subject: z.string(), sentAt: z.date(), expireAt: z.date() }),
);

/** Sends at once, so only a job may call it. Give the same `id` on each try. */
export async function deliverLetter(
  { db, clock, mailer, catalogue: { site } }: Dependencies,
  letter: Letter,
  id: string,
): Promise<void> {
  const { kind, to, subject } = letter;
  await mailer.send({ ...letter, id, text: letterText(letter, site), html: await letterHtml(letter, site) });
  const sentAt = clock.now();
  await mailLog
    .in(db)
    .doc(id)
    .set({ kind, to, subject, sentAt, expireAt: after(sentAt, 90 * DAY) });
}

export const sendLetter = defineJob({ name: 'send-letter', payload: letterSchema, run: deliverLetter });

/** The email goes out at least once, and only if the transaction commits. */
export function queueLetter(dependencies: Dependencies, transaction: Transaction, letter: Letter): void {
  // Firestore refuses `undefined`, which an optional part may well be.
  enqueue(dependencies, transaction, sendLetter, JSON.parse(JSON.stringify(letter)) as Letter);
}

/** For an action whose whole point is an email, which would otherwise seem to work and then wait in the queue. */
export function requireEmailOn({ config }: Dependencies): void {
  if (!config.SMTP_URL) throw new ApiError('conflict', 'Email is off, because SMTP_URL is not set.');
}
