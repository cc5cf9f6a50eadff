import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { members } from '#platform/people.ts';
import { createOnce } from '#platform/store/create-once.ts';
import { leadRecords } from '../leads/collections.ts';
import { leadIdOf } from '../leads/record-activity.ts';
import { newSubscription, subscriptions, tokenFor } from './subscriptions.ts';

export function marketingReason({ catalogue }: Dependencies): string {
  return `You confirmed that you would like emails from ${catalogue.site.name}.`;
}

export function unsubscribeLinks({ linkTo }: Dependencies, token: string): Letter['unsubscribe'] {
  return {
    pageUrl: linkTo(paths.unsubscribe(token)),
    oneClickUrl: linkTo(`/api/newsletter/unsubscribe?token=${token}`),
  };
}

/** The parts of a marketing letter that are its reader's own. Nothing, unless the address may be sent one now. */
export async function marketingEnvelope(
  dependencies: Dependencies,
  email: string,
): Promise<Pick<Letter, 'to' | 'about' | 'unsubscribe'> | undefined> {
  const { db } = dependencies;
  const leadId = leadIdOf(email);
  const lead = (await leadRecords.in(db).doc(leadId).get()).data();
  if (lead?.consent !== 'subscribed') return undefined;
  // Somebody who was imported has none until they are first written to.
  await createOnce(subscriptions.in(db).doc(leadId), newSubscription());
  const subscription = (await subscriptions.in(db).doc(leadId).get()).data();
  if (!subscription) return undefined;
  const member = lead.memberId ? (await members.in(db).doc(lead.memberId).get()).data() : undefined;
  if (lead.memberId && (member?.email !== email || member.suspended)) return undefined;
  const unsubscribe = unsubscribeLinks(dependencies, tokenFor(leadId, subscription, 'unsubscribe'));
  return { to: email, about: lead.memberId ?? email, unsubscribe };
}
