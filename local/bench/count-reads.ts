import type { Firestore } from 'firebase-admin/firestore';

/** How many documents Firestore sent back while `work` ran. The SDK makes each of them in this one private method. */
export async function countReads(db: Firestore, work: () => unknown): Promise<number> {
  const inner = db as { snapshot_?: (...args: unknown[]) => unknown };
  const original = inner.snapshot_;
  let reads = 0;
  inner.snapshot_ = (...args) => {
    reads++;
    return original?.apply(db, args);
  };
  await work();
  delete inner.snapshot_;
  return reads;
}
