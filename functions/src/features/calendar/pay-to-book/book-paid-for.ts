import type { Transaction } from 'firebase-admin/firestore';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { findSessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { creditsLeft } from '#domain/members/credits/lot.ts';
import { mayCoach } from '#domain/members/staff/roles.ts';
import { paths } from '#domain/site/paths.ts';
import { accountLetter, queueRefund, readLot, useCredit } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members, staff } from '#platform/people.ts';
import { isAlreadyThere } from '#platform/store/create-once.ts';
import { bookings, OWNER, sessionHolds, type Hold } from '../booking/collections.ts';
import { holdCells } from '../booking/slots.ts';
import { hostsFor, requirePlace, withFirst, type Place } from '../one-to-ones/hosts.ts';
import { noteBooked } from '../one-to-ones/place-session.ts';
import { storeSession } from '../one-to-ones/session.ts';

export function dropHold(dependencies: Dependencies, transaction: Transaction, id: string, hold: Hold): void {
  if (hold.isHeld) holdCells(dependencies, transaction, { from: hold });
  transaction.delete(sessionHolds.in(dependencies.db).doc(id));
}

/** The time that was held or, if the hold or its host has gone, the same time with any host who is free. */
async function placeFor(
  dependencies: Dependencies,
  id: string,
  hold: Hold,
  memberId: string,
): Promise<Place | undefined> {
  const { db, clock, catalogue } = dependencies;
  const hasHost = hold.hostId === OWNER || mayCoach((await staff.in(db).doc(hold.hostId).get()).data());
  if (hold.start <= clock.now()) return undefined;
  if (hold.isHeld && hasHost) return hold;
  const type = findSessionType(catalogue, hold.type.id);
  const member = (await members.in(db).doc(memberId).get()).data();
  if (!type || !member) return undefined;
  // The notice was met when they chose the time.
  const offers = withFirst(await hostsFor(dependencies, type, member, { isByStaff: true }), hold.hostId);
  return requirePlace(dependencies, type, offers, hold.start.toISOString(), id).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'conflict') return undefined;
    throw error;
  });
}

function timeHasGone(dependencies: Dependencies, member: Member, hold: Hold): Letter {
  return accountLetter(dependencies, member, {
    kind: 'booking',
    subject: `Please choose another time for your ${hold.type.title.toLowerCase()}`,
    paragraphs: [
      `We are sorry: ${describeSession(hold, member.timeZone)} was no longer free when your payment reached us.`,
      'You have a credit for the session, and can book any free time with it. If none suits you, reply to this email for a refund.',
    ],
    action: { label: 'Choose a time', url: dependencies.linkTo(paths.bookAsMember(hold.type.id)) },
  });
}

/** Spends the purchase's own credit on the time that was chosen. A buyer who cannot have it keeps the credit, and is told. */
export async function bookPaidFor(
  dependencies: Dependencies,
  id: string,
  known: Hold,
  memberId: string,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = sessionHolds.in(db).doc(id);

  function bookAt(place: Place | undefined): Promise<void> {
    return db.runTransaction(async (transaction) => {
      const hold = (await transaction.get(reference)).data();
      if (!hold) return;
      const stored = (await transaction.get(members.in(db).doc(memberId))).data();
      const lot = await readLot(dependencies, transaction, id);
      // It has been refunded, or spent on another time.
      if (!stored || !lot || creditsLeft(lot, clock.now()) === 0)
        return dropHold(dependencies, transaction, id, hold);
      const member = { ...stored, id: memberId };
      if (member.suspended || !place) {
        if (member.suspended)
          queueRefund(
            dependencies,
            transaction,
            id,
            'Your account is suspended, so the session was not booked.',
          );
        else queueLetter(dependencies, transaction, timeHasGone(dependencies, member, hold));
        return dropHold(dependencies, transaction, id, hold);
      }

      const { bookingId, type, topic, answers, cancelNoticeHours } = hold;
      const { name, email, timeZone } = member;
      const session = bookings.schema.parse({
        ...place,
        ...{ type, topic, answers, cancelNoticeHours, name, email, timeZone, memberId },
        ...{ kind: 'coaching', status: 'booked', sequence: 0, lotId: id, createdAt: clock.now() },
      });
      const held = hold.isHeld ? hold : undefined;
      await storeSession(dependencies, transaction, bookingId, undefined, { ...session, memberId }, { held });
      useCredit(dependencies, transaction, lot, { memberId, bookingId, start: place.start });
      noteBooked(dependencies, transaction, memberId, bookingId, type.title);
      transaction.delete(reference);
    });
  }

  await bookAt(await placeFor(dependencies, id, known, memberId)).catch((error: unknown) => {
    if (!isAlreadyThere(error)) throw error;
    return bookAt(undefined);
  });
}
