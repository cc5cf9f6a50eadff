import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from './dependencies.ts';
import { defineJob, enqueue, type Job } from './jobs/job.ts';

const changeSchema = z.object({
  /** Who started or stopped paying, or whose payments these are. Null once they have deleted their account. */
  memberId: z.string().nullable(),
  /** Those that were entered, changed or removed. */
  paymentIds: z.array(z.string()),
});

export type BooksChange = z.output<typeof changeSchema>;

/** Runs in a job, at least once and in no set order, so it reads things as they are by then. */
export type BooksReaction = (dependencies: Dependencies, change: BooksChange) => Promise<void>;

export function booksEventJob(reactions: BooksReaction[]): Job<BooksChange> {
  return defineJob({
    name: 'books-event',
    payload: changeSchema,
    async run(dependencies, change) {
      for (const react of reactions) await react(dependencies, change);
    },
  });
}

/** Tells every feature's `onBooks`, if the transaction commits. */
export function announceBooks(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string | null,
  paymentIds: string[] = [],
): void {
  enqueue(dependencies, transaction, booksEventJob([]), { memberId, paymentIds });
}
