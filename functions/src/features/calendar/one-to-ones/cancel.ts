import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { describeNotice, isLate } from '#domain/calendar/one-to-ones/notice.ts';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { noteAttendance, readLot, returnCredit } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { CONTENDED, idParams, requireFound } from '#platform/store/records.ts';
import { bookings } from '../booking/collections.ts';
import { noticeFor, storeSession } from './session.ts';

/** Staff and the system give a reason, which may be empty, and what paid always goes back. */
type Cause = { why: string } | { acceptsLoss: boolean };

/** Says whether there was anything to cancel. It reads first. */
export async function cancelSession(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  id: string,
  cause: Cause,
): Promise<boolean> {
  const now = dependencies.clock.now();
  const stored = (await transaction.get(bookings.in(dependencies.db).doc(id))).data();
  const before = requireFound(stored?.memberId === memberId ? stored : undefined, 'session');
  if (before.status === 'cancelled') return false;
  if (before.start <= now) throw new ApiError('conflict', 'This session has already begun.');

  const notice = noticeFor(dependencies, before);
  const isSpent = 'acceptsLoss' in cause && isLate(before.start, notice, now);
  if (isSpent && !cause.acceptsLoss) {
    throw new ApiError(
      'conflict',
      spell`It now begins in less than ${describeNotice(notice)}, so it is spent even if it is cancelled. Please confirm again.`,
    );
  }
  const lot = before.lotId ? await readLot(dependencies, transaction, before.lotId) : undefined;
  const attendance = isSpent ? 'missed' : null;
  await storeSession(
    dependencies,
    transaction,
    id,
    before,
    { ...before, memberId, status: 'cancelled', isSpent, attendance, sequence: before.sequence + 1 },
    'why' in cause ? cause : {},
  );
  if (lot && isSpent) noteAttendance(dependencies, transaction, id, { attendance });
  else if (lot) returnCredit(dependencies, transaction, lot, { memberId, bookingId: id });
  return true;
}

export const cancelSessionRoute = defineRoute({
  endpoint: 'DELETE /api/sessions/{id}',
  summary: 'Cancel a session that has not begun',
  access: 'member',
  params: idParams,
  query: z.object({
    late: z.literal('spend').optional().meta({
      description:
        'Agrees that the session is spent if the notice has passed. Without it, a late cancellation is refused.',
    }),
  }),
  reply: done,
  async handle(dependencies, { caller, params, query }) {
    const cause = { acceptsLoss: query.late === 'spend' };
    await dependencies.db.runTransaction(
      (transaction) => cancelSession(dependencies, transaction, caller.id, params.id, cause),
      CONTENDED,
    );
    return {};
  },
});
