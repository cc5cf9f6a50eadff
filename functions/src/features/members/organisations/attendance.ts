import type { Firestore } from 'firebase-admin/firestore';
import type { Dependencies } from '#platform/dependencies.ts';
import { creditEntries } from '../credits/collections.ts';
import { companySeats, readAll, seatsOf } from './collections.ts';

const MARKS = ['attended', 'missed'] as const;
type Attendance = Record<(typeof MARKS)[number], number>;

/** Of every session that the company has paid for. Firestore charges a read for each 1,000 that it counts. */
export async function attendanceAt(db: Firestore, companyId: string): Promise<Attendance> {
  const paidFor = creditEntries
    .in(db)
    .where('lotId', '>', `${companyId}_`)
    .where('lotId', '<', `${companyId}~`);
  const [attended = 0, missed = 0] = await Promise.all(
    MARKS.map(async (mark) => (await paidFor.where('attendance', '==', mark).count().get()).data().count),
  );
  return { attended, missed };
}

/** Keeps a member's attendance on their seat, so that a list of people costs one read a row. */
export async function countAttendance({ db }: Dependencies, entryId: string): Promise<void> {
  const memberId = (await creditEntries.in(db).doc(entryId).get()).data()?.memberId;
  if (!memberId) return;
  await db.runTransaction(async (transaction) => {
    const seats = await readAll(seatsOf(db, memberId), transaction);
    if (seats.length === 0) return;
    const marked = creditEntries.in(db).where('memberId', '==', memberId).where('attendance', 'in', MARKS);
    const entries = await readAll(marked, transaction);
    for (const { id, companyId, invitedAt } of seats) {
      const theirs = entries.filter(({ lotId, at }) => lotId.startsWith(`${companyId}_`) && at >= invitedAt);
      const attended = theirs.filter(({ attendance }) => attendance === 'attended').length;
      transaction.update(companySeats.in(db).doc(id), { attended, missed: theirs.length - attended });
    }
  });
}
