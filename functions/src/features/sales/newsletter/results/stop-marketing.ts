import { CONSENT_WORDS, strongerConsent, THIS_SITE } from '#domain/sales/leads/consent.ts';
import { originSchema } from '#domain/sales/leads/origin.ts';
import { mirrorMarketingChoice } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { leadEvents, leadRecords } from '../../leads/collections.ts';
import { leadTransaction } from '../../leads/lead-transaction.ts';
import { leadIdOf } from '../../leads/record-activity.ts';
import { stopped, subscriptions } from '../subscriptions.ts';

/** Stops marketing to the address, unless its owner has asked for it again since. */
export async function stopMarketing(
  dependencies: Dependencies,
  {
    event,
    email,
    at,
    source,
  }: { event: 'bounced' | 'complained' | 'unsubscribed'; email: string; at: Date; source: string },
): Promise<void> {
  const { db } = dependencies;
  const reference = leadRecords.in(db).doc(leadIdOf(email));
  const memberId = await leadTransaction(dependencies, email, async (transaction) => {
    const lead = (await transaction.get(reference)).data();
    const subscription = (await transaction.get(subscriptions.in(db).doc(reference.id))).data();
    const own = lead?.consentRecord?.source === THIS_SITE ? lead.consentRecord.at : null;
    if (!lead || (lead.consent === 'subscribed' && own && own > at)) return null;
    if (strongerConsent(lead.consent, event) === lead.consent) return lead.memberId;

    transaction.set(reference, { ...lead, consent: event, consentRecord: { source, at } });
    if (subscription) transaction.set(subscriptions.in(db).doc(reference.id), stopped(subscription));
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

/** For an address that our own mail server has refused for good. */
export function noteDeadAddress(dependencies: Dependencies, email: string): Promise<void> {
  return stopMarketing(dependencies, {
    event: 'bounced',
    email,
    at: dependencies.clock.now(),
    source: 'The mail server',
  });
}
