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
