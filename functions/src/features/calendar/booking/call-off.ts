import { describeSession } from '#domain/calendar/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { spell } from '#domain/place/spelling.ts';
import { leadIdOf, leadRecords, leadTransaction, recordActivity } from '#functions/features/sales/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireFound } from '#platform/store/records.ts';
import { viewBooking } from './booking-view.ts';
import { bookings } from './collections.ts';
import { announceCalledOff } from './letters.ts';
import { strategyBookingsOf } from './of-member.ts';
import { holdCells } from './slots.ts';

/** Cancels a strategy session from the business's side, and tells whoever booked it why. */
export async function callOff(
  dependencies: Dependencies,
  id: string,
  { actor, reason }: { actor: string; reason: string },
): Promise<void> {
  const { db, catalogue } = dependencies;
  const reference = bookings.in(db).doc(id);
  const { email } = requireFound((await reference.get()).data(), 'booking');
  await leadTransaction(dependencies, email, async (transaction) => {
    const before = requireFound((await transaction.get(reference)).data(), 'booking');
    if (before.memberId)
      throw new ApiError('conflict', spell`A member’s session is cancelled at their coach’s desk.`);
    const { status } = viewBooking(dependencies, before);
    if (status === 'cancelled') return;
    if (status === 'over') throw new ApiError('conflict', 'This session is over.');

    const booking = { ...before, status: 'cancelled' as const, sequence: before.sequence + 1 };
    const summary = spell`Staff cancelled ${describeSession(booking, catalogue.site.timeZone)}`;
    await recordActivity(dependencies, transaction, {
      email: booking.email,
      kind: 'booking',
      key: `${id} ${booking.sequence}`,
      summary,
      points: 0,
    });
    holdCells(dependencies, transaction, { from: before });
    transaction.set(reference, booking);
    await announceCalledOff(dependencies, transaction, id, booking, reason);
    const subject = leadRecords.in(db).doc(leadIdOf(booking.email)).path;
    audit(dependencies, transaction, { actor, action: 'booking.cancelled', subject });
  });
}

export async function callOffIfSuspended(dependencies: Dependencies, member: Member): Promise<void> {
  if (!member.suspended) return;
  for (const { id, start } of await strategyBookingsOf(dependencies, member))
    if (start > dependencies.clock.now())
      await callOff(dependencies, id, { actor: 'system', reason: 'Your account is suspended.' });
}
