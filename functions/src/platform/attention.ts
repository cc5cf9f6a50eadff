import type { Query } from 'firebase-admin/firestore';
import type { Dependencies } from './dependencies.ts';

/** Something that staff should deal with. The console's notifications list each whose count is above 0. */
export interface Attention {
  /** It runs whenever the overview opens, so it must cost the same at any size. See `countOf`. */
  count(dependencies: Dependencies): Promise<number>;
  /** Such as "3 chats are waiting for a reply". */
  describe(count: number): string;
  /** The screen on which it is dealt with. */
  href?: string;
}

/** Firestore charges one read for counting up to 1,000 documents, so it stops there. */
export async function countOf(query: Query): Promise<number> {
  return (await query.limit(1000).count().get()).data().count;
}
