import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import { CONSENT_WORDS, strongerConsent } from '#domain/sales/leads/consent.ts';
import { originSchema } from '#domain/sales/leads/origin.ts';
import { cleanAddress } from '#domain/text/address.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import { mirrorMarketingChoice } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { mailLog, type LoggedMail } from '#platform/mail/mail-log.ts';
import type { MailNews } from '#providers/mail/news.ts';
import { leadEvents, leadRecords } from '../../leads/collections.ts';
import { leadTransaction } from '../../leads/lead-transaction.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { THIS_SITE } from '../consent.ts';
import { subscriptions } from '../subscriptions.ts';
import { changeOutcome } from './tallies.ts';

/** Without our id for it, it is of the last message that had gone to the address by then. */
interface DeliveryReport extends MailNews {
  /** Who says so, such as `Postmark`. */
  source: string;
}

/** The service's clock is not ours. */
const CLOCKS_DIFFER_BY = MINUTE;

async function findMessage(
  db: Firestore,
  { email, messageId = '', at, sentAt = at }: DeliveryReport,
): Promise<DocumentReference<LoggedMail> | undefined> {
  const id = /^<?(?!__)([\w-]{1,128})(?:@|$)/.exec(messageId.trim())?.[1];
  const named = id ? await mailLog.in(db).doc(id).get() : undefined;
  if (named?.data()?.to === email) return named.ref;
  const before = mailLog
    .in(db)
    .where('to', '==', email)
    .where('sentAt', '<=', after(sentAt, CLOCKS_DIFFER_BY));
  return id ? undefined : (await before.orderBy('sentAt', 'desc').limit(1).get()).docs[0]?.ref;
}

/** Stops marketing to the address, unless its owner has asked for it again since. */
export async function stopMarketing(
  dependencies: Dependencies,
  { event, email, at, source }: DeliveryReport & { event: Exclude<MailNews['event'], 'delivered'> },
): Promise<void> {
  const { db } = dependencies;
  const reference = leadRecords.in(db).doc(leadIdOf(email));
  const memberId = await leadTransaction(dependencies, email, async (transaction) => {
    const lead = (await transaction.get(reference)).data();
    const subscription = await transaction.get(subscriptions.in(db).doc(reference.id));
    const own = lead?.consentRecord?.source === THIS_SITE ? lead.consentRecord.at : null;
    if (!lead || (lead.consent === 'subscribed' && own && own > at)) return null;
    if (strongerConsent(lead.consent, event) === lead.consent) return lead.memberId;

    transaction.set(reference, { ...lead, consent: event, consentRecord: { source, at } });
    if (subscription.exists) transaction.update(subscription.ref, { confirmBy: null });
    transaction.create(leadEvents.in(db, reference.id).doc(), {
      kind: 'newsletter',
      summary: `${CONSENT_WORDS[event].label}, so marketing email has stopped`,
      message: '',
      facts: [{ label: 'Reported by', value: source }],
      details: {},
      origin: originSchema.parse({}),
      at,
    });
    return lead.memberId;
  });
  if (memberId) await mirrorMarketingChoice(db, memberId, false);
}

/** Takes a mail service's news of a message. The same news again, in any order, changes nothing more. */
export async function reportDelivery(dependencies: Dependencies, given: DeliveryReport): Promise<void> {
  const { db } = dependencies;
  const report = { ...given, email: cleanAddress(given.email) };
  const { event } = report;
  if (event !== 'delivered') await stopMarketing(dependencies, { ...report, event });
  const message = await findMessage(db, report);
  if (message)
    await db.runTransaction(async (transaction) =>
      changeOutcome(db, transaction, await transaction.get(message), () => ({ [event]: true })),
    );
}
