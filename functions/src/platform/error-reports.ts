import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from './dependencies.ts';
import { defineCollection } from './store/collection.ts';

const reportSchema = z.object({
  origin: z.enum(['browser', 'server']),
  /** The page or route, without its query string. */
  where: z.string(),
  message: z.string(),
  at: z.date(),
  expireAt: z.date(),
});

export const errorReports = defineCollection('errorReports', reportSchema);

/** Files an error for staff under the id that the user was shown. The first report of an id stands. */
export async function reportError(
  { db, clock }: Dependencies,
  id: string,
  report: Omit<z.output<typeof reportSchema>, 'at' | 'expireAt'>,
): Promise<void> {
  const at = clock.now();
  const reference = errorReports.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    if ((await transaction.get(reference)).exists) return;
    transaction.create(reference, { ...report, at, expireAt: after(at, 90 * DAY) });
  });
}

/** If Firestore is what broke, filing the report would hang too. */
const REPORT_TIMEOUT = 3000;

/** Logs and files a fault of our own, and gives its id. It never throws. */
export async function reportServerError(
  dependencies: Dependencies,
  where: string,
  error: unknown,
): Promise<string> {
  const id = randomUUID().slice(0, 8);
  const message = (error instanceof Error ? error.message : String(error)).slice(0, 1000);
  console.error(`Error ${id} in ${where}`, error);
  await Promise.race([
    reportError(dependencies, id, { origin: 'server', where, message }).catch(console.error),
    sleep(REPORT_TIMEOUT, undefined, { ref: false }),
  ]);
  return id;
}
