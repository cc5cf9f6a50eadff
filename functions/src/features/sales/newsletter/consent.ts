import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { THIS_SITE } from '#domain/sales/leads/consent.ts';
import { mirrorMarketingChoice } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { mailLog } from '#platform/mail/mail-log.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { leadRecords } from '../leads/collections.ts';
import { leadTransaction } from '../leads/lead-transaction.ts';
import { leadIdOf, recordActivity } from '../leads/record-activity.ts';
import { changeOutcome } from './results/tallies.ts';
import { reviewLead } from './segments/review-lead.ts';
import { cueSequences } from './sequences/start.ts';
import { newSubscription, requireToken, stopped, subscriptions, tokenQuery } from './subscriptions.ts';

/** Only for a choice that the owner of the address is known to have made. `where` goes on the timeline as the proof. */
export async function setConsent(
  dependencies: Dependencies,
  email: string,
  agreed: boolean,
  where: string,
): Promise<void> {
  const { db, clock } = dependencies;
  const consent = agreed ? 'subscribed' : 'unsubscribed';
  const reference = subscriptions.in(db).doc(leadIdOf(email));
  await leadTransaction(dependencies, email, async (transaction) => {
    const lead = (await transaction.get(leadRecords.in(db).doc(reference.id))).data();
    const subscription = (await transaction.get(reference)).data() ?? newSubscription();
    const known = lead?.consent ?? 'unsubscribed';
    if (known === consent || (!agreed && known === 'complained')) return;

    const summary = `${agreed ? 'Agreed to' : 'Unsubscribed from'} marketing email ${where}`;
    await recordActivity(dependencies, transaction, {
      email,
      kind: 'newsletter',
      summary,
      points: agreed && (lead?.consent ?? 'none') === 'none' ? 5 : 0,
      proven: { consent, consentRecord: { source: THIS_SITE, at: clock.now() } },
    });
    transaction.set(reference, agreed ? subscription : stopped(subscription));
    if (agreed) cueSequences(dependencies, transaction, email, { kind: 'subscribed', value: '' });
  });
  if (agreed) await reviewLead(dependencies, email);
}

async function chooseByLink(
  dependencies: Dependencies,
  leadId: string,
  agreed: boolean,
): Promise<Record<string, never>> {
  const lead = (await leadRecords.in(dependencies.db).doc(leadId).get()).data();
  if (lead) await setConsent(dependencies, lead.email, agreed, 'by the link in an email');
  if (lead?.memberId) await mirrorMarketingChoice(dependencies.db, lead.memberId, agreed);
  return {};
}

export const confirm = defineRoute({
  endpoint: 'POST /api/newsletter/confirm',
  summary: 'Confirm a subscription, with the token from the email',
  access: 'public',
  limit: FORM_LIMIT,
  query: tokenQuery,
  reply: z.object({}),
  async handle(dependencies, { query }) {
    const { leadId, confirmBy } = await requireToken(dependencies, query.token, 'confirm');
    if (!confirmBy || confirmBy < dependencies.clock.now())
      throw new ApiError('conflict', 'This link has expired. Subscribe again and we will send a new one.');
    return chooseByLink(dependencies, leadId, true);
  },
});

export const unsubscribe = defineRoute({
  endpoint: 'POST /api/newsletter/unsubscribe',
  summary: 'Unsubscribe, from our page or by a mail program’s one-click request',
  access: 'public',
  // One mail provider's servers send these for all of its users.
  limit: { requests: 5000, minutes: 10 },
  query: tokenQuery,
  reply: z.object({}),
  async handle(dependencies, { query }) {
    const { db } = dependencies;
    const { leadId } = await requireToken(dependencies, query.token, 'unsubscribe');
    await chooseByLink(dependencies, leadId, false);
    const messageId = query.token.split('.')[2];
    if (messageId)
      await db.runTransaction(async (transaction) => {
        const message = await transaction.get(mailLog.in(db).doc(messageId));
        changeOutcome(db, transaction, message, () => ({ unsubscribed: true }));
      });
    return {};
  },
});

export async function followSettings(dependencies: Dependencies, member: Member): Promise<void> {
  if (member.emailVerified)
    await setConsent(dependencies, member.email, member.notifications.marketing, 'in Settings');
}

/** A yes given as a lead, or in Settings before the address was verified, now holds in both places. */
export async function joinConsents(dependencies: Dependencies, member: Member): Promise<void> {
  if (member.notifications.marketing) return followSettings(dependencies, member);
  const lead = (await leadRecords.in(dependencies.db).doc(leadIdOf(member.email)).get()).data();
  if (member.emailVerified && lead?.consent === 'subscribed')
    await mirrorMarketingChoice(dependencies.db, member.id, true);
}
