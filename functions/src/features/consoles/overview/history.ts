import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { History } from '#domain/consoles/overview/figures.ts';
import { LONGEST_PERIOD } from '#domain/consoles/overview/trend.ts';
import { revenuesIn, revenueTotal } from '#domain/members/account/tally.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { readCounts, type Total } from '#platform/store/totals.ts';

/** The longest period, the one before it, and a month to spare. */
const KEPT_DAYS = 2 * LONGEST_PERIOD + 31;

const FOLLOWED: Total[] = [
  'members',
  'leads',
  'payingMembers',
  'subscriptionsStarted',
  'subscriptionsEnded',
  'trialsEnded',
  'trialsConverted',
  'openFeedback',
];

/** One document, so that every trend together costs one read. */
export const totalsHistory = defineCollection(
  'totalsHistory',
  z.object({ days: z.record(z.string(), z.record(z.string(), z.int())) }),
);

function historyIn(db: Firestore): DocumentReference<{ days: History }> {
  return totalsHistory.in(db).doc('all');
}

/** The recorded days, with today as it stands now. Days are those of the business's time zone. */
export async function readHistory({
  db,
  clock,
  catalogue,
}: Dependencies): Promise<{ today: string; history: History }> {
  const today = localDate(clock.now(), catalogue.site.timeZone);
  const [all, stored] = await Promise.all([readCounts(db), historyIn(db).get()]);
  const followed = [...FOLLOWED, ...revenuesIn(all).map(({ currency }) => revenueTotal(currency))];
  const counts = Object.fromEntries(followed.map((name) => [name, all[name] ?? 0]));
  return { today, history: { ...stored.data()?.days, [today]: counts } };
}

export async function recordTotals(dependencies: Dependencies): Promise<void> {
  const { today, history } = await readHistory(dependencies);
  const oldest = addDays(today, -KEPT_DAYS);
  const days = Object.fromEntries(Object.entries(history).filter(([date]) => date >= oldest));
  await historyIn(dependencies.db).set({ days });
}

export const recordTotalsJob = defineJob({
  name: 'record-totals',
  every: HOUR,
  payload: z.object({}),
  run: recordTotals,
});
