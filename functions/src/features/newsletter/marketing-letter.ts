import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { members } from '#platform/people.ts';
import { leadIdOf, leadRecords } from '../leads/public.ts';
import { subscriptions, tokenFor } from './subscriptions.ts';

export function marketingReason({ catalogue }: Dependencies): string {
  return `You confirmed that you would like emails from ${catalogue.site.name}.`;
}

export function unsubscribeLinks({ linkTo }: Dependencies, token: string): Letter['unsubscribe'] {
  return {
    pageUrl: linkTo(paths.unsubscribe(token)),
    oneClickUrl: linkTo(`/api/newsletter/unsubscribe?token=${token}`),
  };
}

/** Nothing, unless the address may be sent marketing at this moment. */
export async function unsubscribeLinksFor(
  dependencies: Dependencies,
  email: string,
): Promise<Letter['unsubscribe']> {
  const { db } = dependencies;
  const leadId = leadIdOf(email);
  const lead = (await leadRecords.in(db).doc(leadId).get()).data();
  const subscription = (await subscriptions.in(db).doc(leadId).get()).data();
  if (lead?.consent !== 'subscribed' || !subscription) return undefined;
  // The switch in Settings reaches only a member's present address, so a former one is left alone.
  const member = lead.memberId ? (await members.in(db).doc(lead.memberId).get()).data() : undefined;
  if (member && member.email !== email) return undefined;
  return unsubscribeLinks(dependencies, tokenFor(leadId, subscription, 'unsubscribe'));
}
