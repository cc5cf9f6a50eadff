import type { Firestore } from 'firebase-admin/firestore';
import type { RecoveryDay } from '#domain/recovery/day.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { changeDays } from './change-days.ts';
import { recoveryDays, summaryOf } from './collections.ts';

const BATCH = 200;

async function clearEveryDay(db: Firestore, memberId: string, cleared: Partial<RecoveryDay>): Promise<void> {
  const changes = (await recoveryDays.in(db, memberId).listDocuments()).map(({ id }) => ({
    ...cleared,
    date: id,
  }));
  for (let start = 0; start < changes.length; start += BATCH) {
    await db.runTransaction((transaction) =>
      changeDays(db, transaction, memberId, changes.slice(start, start + BATCH)),
    );
  }
}

/** Check-ins stay. */
export function forgetDeviceData(db: Firestore, memberId: string): Promise<void> {
  return clearEveryDay(db, memberId, { sleep: null, recharge: null, workouts: [] });
}

export const deleteCheckIns = defineRoute({
  endpoint: 'DELETE /api/check-ins',
  summary: 'Delete every check-in, and withdraw the consent to keep them',
  access: 'member',
  reply: done,
  async handle({ db }, { caller: { id } }) {
    await clearEveryDay(db, id, { checkIn: null });
    if ((await summaryOf(db, id).get()).exists) await summaryOf(db, id).update({ checkInConsentAt: null });
    return {};
  },
});
