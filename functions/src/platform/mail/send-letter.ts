import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import type { PdfDocument } from '#domain/pdf/document.ts';
import { paths } from '#domain/site/paths.ts';
import { slugify } from '#domain/text/words.ts';
import type { Dependencies } from '../dependencies.ts';
import { defineJob, enqueue, enqueueOnce } from '../jobs/job.ts';
import { departures } from '../people.ts';
import { letterHtml, letterSchema, letterText, type Letter } from './letter.ts';
import { logEntry, mailLog } from './mail-log.ts';
import type { Outgoing } from './mailer.ts';
import { refusalOf } from './refusal.ts';

/** `withdrawn` is for a letter whose member has been deleted. */
export type Fate = 'sent' | 'refused' | 'withdrawn';

async function attachmentOf(document: PdfDocument): Promise<{ filename: string; content: Buffer }> {
  const { setPdf } = await import('../pdf/set-pdf.ts');
  return {
    filename: `${slugify(document.title) || 'document'}.pdf`,
    content: (await setPdf(document)).bytes,
  };
}

async function messageOf(
  { linkTo, catalogue: { site } }: Dependencies,
  letter: Letter,
  id: string,
): Promise<Outgoing> {
  return {
    ...letter,
    id,
    text: letterText(letter, site),
    html: await letterHtml(letter, site, linkTo(paths.mark('logo'))),
    attachments: letter.pdf && [await attachmentOf(letter.pdf)],
  };
}

/** What became of a message. It throws if another try could succeed. */
export function fateOf(sending: Promise<void>): Promise<'sent' | 'refused'> {
  return sending.then(
    () => 'sent' as const,
    (error: unknown) => {
      if (refusalOf(error) !== 'address') throw error;
      return 'refused' as const;
    },
  );
}

/** For a letter whose very sending is a secret from staff. Its job must see for itself that it goes only once. */
export async function sendUnlogged(
  dependencies: Dependencies,
  letter: Letter,
  id: string,
): Promise<'sent' | 'refused'> {
  return fateOf(dependencies.mailer.send(await messageOf(dependencies, letter, id)));
}

/** `deliverLetter`, for a message that is not made from a letter. */
export async function deliverOnce(
  { db, clock, mailer }: Dependencies,
  { kind, to, about, subject }: Pick<Letter, 'kind' | 'to' | 'about' | 'subject'>,
  id: string,
  write: () => Outgoing | Promise<Outgoing>,
): Promise<Fate> {
  const entry = mailLog.in(db).doc(id);
  const known = (await entry.get()).data();
  if (known) return known.fate;
  if (about && !about.includes('@') && (await departures.in(db).doc(about).get()).exists) return 'withdrawn';

  const fate = await fateOf(mailer.send(await write()));
  await entry.set(logEntry({ kind, to, about, subject, fate, mailing: null }, clock.now()));
  return fate;
}

/**
 * Sends at once, so only a job may call it. It throws if another try could succeed. Give the same `id` on each
 * try, and a letter that has met its fate is not sent again.
 */
export function deliverLetter(dependencies: Dependencies, letter: Letter, id: string): Promise<Fate> {
  return deliverOnce(dependencies, letter, id, () => messageOf(dependencies, letter, id));
}

export const sendLetter = defineJob({
  name: 'send-letter',
  payload: letterSchema,
  async run(dependencies, letter, id) {
    await deliverLetter(dependencies, letter, id);
  },
});

/** Firestore refuses `undefined`, which an optional part may well be. */
function storable(letter: Letter): Letter {
  return JSON.parse(JSON.stringify(letter)) as Letter;
}

/** For a job that writes to many: each letter then has its own tries, and none holds up or repeats another. */
export function queueLetterOnce(dependencies: Dependencies, letter: Letter, id: string): Promise<void> {
  return enqueueOnce(dependencies, sendLetter, storable(letter), id);
}

/** The email goes out at least once, and only if the transaction commits. */
export function queueLetter(dependencies: Dependencies, transaction: Transaction, letter: Letter): void {
  enqueue(dependencies, transaction, sendLetter, storable(letter));
}

/** For an action whose whole point is an email, which would otherwise seem to work and then wait in the queue. */
export function requireEmailOn({ config }: Dependencies): void {
  if (!config.SMTP_URL) throw new ApiError('conflict', 'Email is off, because SMTP_URL is not set.');
}
