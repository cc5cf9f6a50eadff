import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { itemOf, liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Terms } from '#domain/members/offers/terms.ts';
import { spell } from '#domain/place/spelling.ts';
import { sameWords } from '#domain/text/words.ts';
import { purchases, queueRefund, refundPurchase } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { members } from '#platform/people.ts';
import { events, MOST_UPCOMING } from './collections.ts';
import { register } from './register.ts';

/** Finds the next event of the ticket's name, and refuses a ticket that would be no use. */
export async function checkTicket(
  dependencies: Dependencies,
  terms: Terms,
  buyer: Member | undefined,
): Promise<Terms> {
  const { db, clock } = dependencies;
  const title = terms.gives.event;
  if (!title) return terms;
  const { docs } = await events
    .in(db)
    .where('start', '>', clock.now())
    .orderBy('start')
    .limit(MOST_UPCOMING)
    .get();
  const next = docs.find((event) => !event.data().cancelled && sameWords(event.data().title, title));
  if (!next) throw new ApiError('conflict', 'No date is set for this event just now.');
  const { going, capacity, start } = next.data();
  if (buyer && !isLocked(dependencies, buyer, 'groupCoaching', itemOf('event', next.id)))
    throw new ApiError('conflict', 'You need no ticket: you can already take a seat under Events.');
  if (going.length >= capacity) throw new ApiError('conflict', 'This event is sold out.');
  return { ...terms, at: start, gives: { ...terms.gives, event: next.id } };
}

/** No seat is held during Checkout, so whoever pays for one that has gone, or that they already have, is refunded. */
export async function seatBuyer(dependencies: Dependencies, id: string): Promise<void> {
  const { db, clock } = dependencies;
  const purchase = (await purchases.in(db).doc(id).get()).data();
  const eventId = purchase?.terms.gives.event;
  if (!eventId || !purchase.memberId || purchase.state !== 'paid' || purchase.returned > 0) return;
  const member = (await members.in(db).doc(purchase.memberId).get()).data();
  if (!member) return;

  const tickets = liveGrants(member.grants, clock.now()).filter(({ opens }) =>
    opens.includes(itemOf('event', eventId)),
  );
  if (tickets.length > 1)
    await refundPurchase(dependencies, tickets.at(-1)?.origin ?? id, 'You already had a ticket.');
  await register(dependencies, { ...member, id: purchase.memberId }, eventId, { mayWait: false }).catch(
    (error: unknown) => {
      if (!(error instanceof ApiError) || !['conflict', 'not_found'].includes(error.code)) throw error;
      return refundPurchase(dependencies, id, `We could not give you a seat. ${error.message}`);
    },
  );
}

/** For an event that is being called off. It reads first. */
export async function refundTickets(
  dependencies: Dependencies,
  transaction: Transaction,
  eventId: string,
): Promise<void> {
  const sold = purchases
    .in(dependencies.db)
    .where('terms.gives.event', '==', eventId)
    .where('state', '==', 'paid');
  for (const { id } of (await transaction.get(sold)).docs)
    queueRefund(dependencies, transaction, id, spell`The event is cancelled.`);
}
