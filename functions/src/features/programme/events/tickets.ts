import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { itemOf, liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Terms } from '#domain/members/offers/terms.ts';
import { spell } from '#domain/place/spelling.ts';
import { sameWords } from '#domain/text/words.ts';
import { purchases, queueRefund, refundPurchase } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { events, MOST_UPCOMING, type StoredEvent } from './collections.ts';
import { register } from './register.ts';

const NO_DATE = 'No date is set for this event just now.';
const SOLD_OUT = 'This event is sold out.';

async function findNext(
  { db, clock }: Dependencies,
  title: string,
): Promise<(StoredEvent & { id: string }) | undefined> {
  const coming = events.in(db).where('start', '>', clock.now()).orderBy('start').limit(MOST_UPCOMING);
  const next = (await coming.get()).docs.find(
    (event) => !event.data().cancelled && sameWords(event.data().title, title),
  );
  return next && { ...next.data(), id: next.id };
}

const isFull = ({ going, capacity }: StoredEvent): boolean => going.length >= capacity;

export const readTicket = defineRoute({
  endpoint: 'GET /api/tickets/{id}',
  summary: 'When and where the event is that an offer sells a ticket to',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  params: z.object({ id: z.string() }),
  reply: z.object({ at: z.date().nullable(), place: z.string(), problem: z.string().nullable() }),
  async handle(dependencies, { params }) {
    const title = dependencies.catalogue.offers.find(({ offerId }) => offerId === params.id)?.gives.event;
    const next = title ? await findNext(dependencies, title) : undefined;
    if (!next) return { at: null, place: '', problem: NO_DATE };
    const place = next.format === 'virtual' ? 'Online' : next.location;
    return { at: next.start, place, problem: isFull(next) ? SOLD_OUT : null };
  },
});

/** Finds the next event of the ticket's name, and refuses a ticket that would be no use. */
export async function checkTicket(
  dependencies: Dependencies,
  terms: Terms,
  buyer: Member | undefined,
): Promise<Terms> {
  if (!terms.gives.event) return terms;
  const next = await findNext(dependencies, terms.gives.event);
  if (!next) throw new ApiError('conflict', NO_DATE);
  if (buyer && !isLocked(dependencies, buyer, 'groupCoaching', itemOf('event', next.id)))
    throw new ApiError('conflict', 'You need no ticket: you can already take a seat under Events.');
  if (isFull(next)) throw new ApiError('conflict', SOLD_OUT);
  return { ...terms, at: next.start, gives: { ...terms.gives, event: next.id } };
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
