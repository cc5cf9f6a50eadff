import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { defineCollection } from '../store/collection.ts';
import { createOnce } from '../store/create-once.ts';

export interface Job<Payload extends object = object> {
  name: string;
  payload: z.ZodType<Payload>;
  /** Makes the job recur, with an empty payload, once in each period of this many milliseconds. */
  every?: number;
  /** For what must not be left undone, such as a refund: it is retried for ever, and never marked failed. */
  untilDone?: boolean;
  /**
   * May run more than once, so it must be safe to repeat. Throwing means "try again later". Bulk work
   * does one batch and returns its cursor as `continueWith`, which lets other jobs go in between.
   * With `notBefore`, the next batch waits until then.
   */
  run(
    dependencies: Dependencies,
    payload: Payload,
    jobId: string,
  ): Promise<{ continueWith: Payload; notBefore?: Date } | void>;
}

export function defineJob<Payload extends object>(job: Job<Payload>): Job<Payload> {
  return job;
}

const jobRecordSchema = z.object({
  name: z.string(),
  /** Emptied when the job is done, since it can hold an email's text or a private link. */
  payload: z.record(z.string(), z.unknown()),
  /** The payload's own `about`, by which a person's erasure finds the job. */
  about: z.string().nullable(),
  status: z.enum(['pending', 'done', 'failed']),
  /** When it may next start. Taking a job pushes this on, which is the lease. */
  dueAt: z.date(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  createdAt: z.date(),
  expireAt: z.date().nullable(),
});

export type JobRecord = z.output<typeof jobRecordSchema>;

export const jobs = defineCollection('jobs', jobRecordSchema, [
  (job) => ({ ...job, about: (job.payload as { to?: string }).to ?? null }),
]);

export function newJobRecord(name: string, payload: object, now: Date, dueAt = now): JobRecord {
  return {
    name,
    payload: { ...payload },
    about: (payload as { about?: string | null }).about ?? null,
    status: 'pending',
    dueAt,
    attempts: 0,
    lastError: null,
    createdAt: now,
    expireAt: null,
  };
}

/** Stores the job with its cause: both happen, or neither. */
export function enqueue<Payload extends object>(
  { db, clock }: Dependencies,
  transaction: Transaction,
  job: Job<Payload>,
  payload: Payload,
  dueAt?: Date,
): void {
  transaction.create(jobs.in(db).doc(), newJobRecord(job.name, payload, clock.now(), dueAt));
}

/** For a job that hands out its work: when it is run again, it hands out nothing twice. */
export function enqueueOnce<Payload extends object>(
  { db, clock }: Dependencies,
  job: Job<Payload>,
  payload: Payload,
  id: string,
  dueAt?: Date,
): Promise<void> {
  return createOnce(jobs.in(db).doc(id), newJobRecord(job.name, payload, clock.now(), dueAt));
}

/** For a job that reads things as they are: one with this id that has yet to start will answer this cause too. */
export async function enqueueUnlessWaiting<Payload extends object>(
  dependencies: Dependencies,
  job: Job<Payload>,
  payload: Payload,
  id: string,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = jobs.in(db).doc(id);
  await db.runTransaction(async (transaction) => {
    const asked = (await transaction.get(reference)).data();
    if (!asked) transaction.create(reference, newJobRecord(job.name, payload, clock.now()));
    else if (asked.attempts > 0 || asked.status !== 'pending')
      enqueue(dependencies, transaction, job, payload);
  });
}
