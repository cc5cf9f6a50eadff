import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { itemOf } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { spell } from '#domain/place/spelling.ts';
import { MAX_SEATS, placeOf, withMember, withoutMember } from '#domain/programme/events/seating.ts';
import { paths } from '#domain/site/paths.ts';
import { invite, withdraw, type Words } from '#functions/features/calendar/public.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked, requireBenefit } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { idParams, CONTENDED, requireFound } from '#platform/store/records.ts';
import { appointmentOf, events, type StoredEvent } from './collections.ts';

/** Stores a changed event under its next sequence, and invites whoever it took off the waiting list. */
export function storeEvent(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: StoredEvent,
  changes: Partial<StoredEvent>,
): StoredEvent {
  const event = { ...before, ...changes, sequence: before.sequence + 1 };
  transaction.set(events.in(dependencies.db).doc(id), event);
  if (event.cancelled || event.end <= dependencies.clock.now()) return event;
  const promoted = event.going.filter((memberId) => before.waiting.includes(memberId));
  invite(dependencies, transaction, promoted, appointmentOf(id, event), {
    subject: `You have a seat at ${event.title}`,
    text: 'A seat came free, and you were next on the waiting list. If you can no longer come, please cancel so that it passes on.',
  });
  return event;
}

export function register(
  dependencies: Dependencies,
  member: Member,
  id: string,
  { mayWait } = { mayWait: true },
): Promise<ReturnType<typeof placeOf>> {
  const { db, clock } = dependencies;
  return db.runTransaction(async (transaction) => {
    const before = requireFound((await transaction.get(events.in(db).doc(id))).data(), 'event');
    if (before.cancelled) throw new ApiError('conflict', spell`This event has been cancelled.`);
    if (placeOf(before, member.id) !== 'none') return placeOf(before, member.id);
    if (before.end <= clock.now()) throw new ApiError('conflict', 'This event is over.');
    if (!mayWait && before.going.length >= before.capacity)
      throw new ApiError('conflict', 'The last one had just gone.');
    if (before.waiting.length >= MAX_SEATS)
      throw new ApiError('conflict', 'This event and its waiting list are both full.');

    const event = storeEvent(dependencies, transaction, id, before, withMember(before, member.id));
    if (placeOf(event, member.id) === 'waiting') return 'waiting';
    invite(dependencies, transaction, [member.id], appointmentOf(id, event), {
      subject: `You are registered for ${event.title}`,
      text: 'Your seat is kept. If your plans change, please cancel so that somebody else can have it.',
      isOwnDoing: true,
    });
    noteActivity(dependencies, transaction, member.id, {
      key: `event-${id}`,
      title: `Registered for ${event.title}`,
      href: paths.events,
    });
    return 'going';
  }, CONTENDED);
}

function giveUpPlace(
  dependencies: Dependencies,
  memberId: string,
  id: string,
  words: Omit<Words, 'subject'>,
): Promise<void> {
  const { db, clock } = dependencies;
  return db.runTransaction(async (transaction) => {
    const before = requireFound((await transaction.get(events.in(db).doc(id))).data(), 'event');
    const place = placeOf(before, memberId);
    if (place === 'none' || before.cancelled) return;
    if (before.end <= clock.now()) throw new ApiError('conflict', 'This event is over.');
    const event = storeEvent(dependencies, transaction, id, before, withoutMember(before, memberId));
    if (place === 'waiting') return;
    withdraw(dependencies, transaction, [memberId], appointmentOf(id, event), {
      subject: spell`Your registration for ${event.title} is cancelled`,
      ...words,
    });
  }, CONTENDED);
}

/** A member whose access has ended, or who is suspended, gives up their seats to those who are waiting. */
export async function releaseLapsedSeats(dependencies: Dependencies, member: Member): Promise<void> {
  if (!isLocked(dependencies, member, 'groupCoaching')) return;
  const { docs } = await events.in(dependencies.db).where('end', '>', dependencies.clock.now()).get();
  const held = docs.filter((event) => placeOf(event.data(), member.id) !== 'none');
  for (const { id } of held.filter((event) =>
    isLocked(dependencies, member, 'groupCoaching', itemOf('event', event.id)),
  ))
    await giveUpPlace(dependencies, member.id, id, {
      text: `Your ${member.suspended ? 'account is suspended' : 'access has ended'}, so your seat has been passed on.`,
    });
}

export const registerRoute = defineRoute({
  endpoint: 'PUT /api/events/{id}/registration',
  summary: 'Take a seat at an event, or a place on its waiting list',
  access: 'member',
  limit: FORM_LIMIT,
  params: idParams,
  reply: z.object({ place: z.enum(['going', 'waiting', 'none']) }),
  async handle(dependencies, { caller, params: { id } }) {
    requireBenefit(dependencies, caller, 'groupCoaching', itemOf('event', id));
    return { place: await register(dependencies, caller, id) };
  },
});

export const cancelRegistration = defineRoute({
  endpoint: 'DELETE /api/events/{id}/registration',
  summary: 'Give up a seat, or leave the waiting list',
  access: 'member',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    await giveUpPlace(dependencies, caller.id, params.id, {
      text: 'Thank you for freeing your seat.',
      isOwnDoing: true,
    });
    return {};
  },
});
