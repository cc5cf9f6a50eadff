import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { defineCollection } from '../store/collection.ts';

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
   */
  run(dependencies: Dependencies, payload: Payload, jobId: string): Promise<{ continueWith: Payload } | void>;
}

export function defineJob<Payload extends object>(job: Job<Payload>): Job<Payload> {
  return job;
}

const jobRecordSchema = z.object({
  name: z.string(),
  /** Emptied when the job is done, since it can hold an email's text or a private link. */
  payload: z.record(z.string(), z.unknown()),
  status: z.enum(['pending', 'done', 'failed']),
  /** When it may next start. Taking a job pushes this on, which is the lease. */
  dueAt: z.date(),
  attempts: z.int(),
  lastError: z.string().nullable(),
  createdAt: z.date(),
  expireAt: z.date().nullable(),
});

export type JobRecord = z.output<typeof jobRecordSchema>;

export const jobs = defineCollection('jobs', jobRecordSchema);

export function newJobRecord(name: string, payload: object, now: Date, dueAt = now): JobRecord {
  return {
    name,
    payload: { ...payload },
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
