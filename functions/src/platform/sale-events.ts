import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import type { Terms } from '#domain/members/offers/terms.ts';
import type { Dependencies } from './dependencies.ts';
import { defineJob, enqueue, type Job } from './jobs/job.ts';

/** Before anybody pays: it refuses what its feature cannot give, and gives the terms with its own part made exact. */
export type SaleCheck = (
  dependencies: Dependencies,
  terms: Terms,
  buyer: Member | undefined,
) => Promise<Terms> | Terms;

type Reaction = (dependencies: Dependencies, id: string) => Promise<void>;

/** Each runs in a job, at least once and in no set order, so it reads things as they are by then. */
export interface SaleReactions {
  /** The purchase with this id was paid for, given up, refunded, or found its member. */
  onPurchase?: Reaction;
  /** The lot with this id now holds fewer credits than have been used from it. */
  onCreditsWithdrawn?: Reaction;
  /** The `used` entry with this id may have had its attendance marked, changed or cleared. */
  onAttendance?: Reaction;
}

const eventSchema = z.object({
  event: z.enum(['onPurchase', 'onCreditsWithdrawn', 'onAttendance']),
  id: z.string(),
});

export function saleEventJob(features: SaleReactions[]): Job<z.output<typeof eventSchema>> {
  return defineJob({
    name: 'sale-event',
    payload: eventSchema,
    untilDone: true,
    async run(dependencies, { event, id }) {
      for (const feature of features) await feature[event]?.(dependencies, id);
    },
  });
}

/** Tells every feature, if the transaction commits. */
export function announceSale(
  dependencies: Dependencies,
  transaction: Transaction,
  event: keyof SaleReactions,
  id: string,
): void {
  enqueue(dependencies, transaction, saleEventJob([]), { event, id });
}
