import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { cleanAddress } from '#domain/text/address.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import type { MailNews } from '#providers/mail/news.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { stopMarketing } from './stop-marketing.ts';
import { changeOutcome } from './tallies.ts';

const newsSchema = z.object({
  event: z.enum(['delivered', 'bounced', 'complained', 'unsubscribed']),
  messageId: z.string(),
  leadId: z.string(),
});

/** Without our id for it, it is of the last message that had gone to the address by then. */
interface DeliveryReport extends MailNews {
  /** Who says so, such as `Postmark`. */
  source: string;
}

/** The service's clock is not ours. */
const CLOCKS_DIFFER_BY = MINUTE;

async function lastMessageTo(db: Firestore, email: string, at: Date): Promise<string | undefined> {
  const before = mailLog.in(db).where('to', '==', email).where('sentAt', '<=', after(at, CLOCKS_DIFFER_BY));
  return (await before.orderBy('sentAt', 'desc').limit(1).get()).docs[0]?.id;
}

/** Says whether the message is in the log. */
function noteNews(
  { db }: Dependencies,
  { event, messageId, leadId }: z.output<typeof newsSchema>,
): Promise<boolean> {
  return db.runTransaction(async (transaction) => {
    const message = await transaction.get(mailLog.in(db).doc(messageId));
    if (leadIdOf(message.data()?.to ?? '') === leadId)
      changeOutcome(db, transaction, message, () => ({ [event]: true }));
    return message.exists;
  });
}

/** News of a message can outrun its entry in the log. */
export const noteEarlyNews = defineJob({
  name: 'note-early-news',
  payload: newsSchema,
  async run(dependencies, news) {
    await noteNews(dependencies, news);
  },
});

/** Takes a mail service's news of a message. The same news again, in any order, changes nothing more. */
export async function reportDelivery(dependencies: Dependencies, report: DeliveryReport): Promise<void> {
  const { db, clock } = dependencies;
  const { event, at, sentAt = at } = report;
  const email = cleanAddress(report.email);
  if (event !== 'delivered') await stopMarketing(dependencies, { ...report, email, event });

  const named = /^<?(?!__)([\w-]{1,128})(?:@|$)/.exec(report.messageId?.trim() ?? '')?.[1];
  const messageId = named ?? (await lastMessageTo(db, email, sentAt));
  const news = messageId && { event, messageId, leadId: leadIdOf(email) };
  if (news && !(await noteNews(dependencies, news)))
    await db.runTransaction(async (transaction) =>
      enqueue(dependencies, transaction, noteEarlyNews, news, after(clock.now(), MINUTE)),
    );
}
