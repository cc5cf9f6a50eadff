import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from './dependencies.ts';
import { defineCollection } from './store/collection.ts';

export const auditEntrySchema = z.object({
  /** A user id, or `visitor` or `system`. */
  actor: z.string(),
  /** Such as `member.enrolled`. */
  action: z.string(),
  /** The path of the document that changed. */
  subject: z.string(),
  /** Ids and choices only: never what a person wrote, nor their name or address. */
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
  at: z.date(),
});

export const auditLog = defineCollection('auditLog', auditEntrySchema);

/** Records who did what, in the same transaction as the change. A repeat with the same `id` adds no entry. */
export function audit(
  { db, clock }: Dependencies,
  transaction: Transaction,
  entry: Omit<z.input<typeof auditEntrySchema>, 'at'>,
  id?: string,
): void {
  const log = auditLog.in(db);
  transaction.set(id ? log.doc(id) : log.doc(), { details: {}, ...entry, at: clock.now() });
}
