import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { calendarDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { recordId } from '#platform/store/records.ts';

/** `item` is `journal` for the day's entry, or the id of a practice activity for its response. */
const shareParams = z.object({ date: calendarDate, item: recordId });
type Shared = z.output<typeof shareParams>;

export const JOURNAL = 'journal';

/** Each names one piece of writing that the coach may read. It holds no copy, so withdrawing it leaves none. */
export const shares = defineCollection('members/*/shares', shareParams.extend({ sharedAt: z.date() }));

function idOf({ date, item }: Shared): string {
  return `${date}_${item}`;
}

export async function share({ db, clock }: Dependencies, memberId: string, shared: Shared): Promise<void> {
  await shares
    .in(db, memberId)
    .doc(idOf(shared))
    .set({ ...shared, sharedAt: clock.now() });
}

/** For writing that is erased: whatever is written in its place starts private. */
export function unshare(
  { db }: Dependencies,
  transaction: Transaction,
  memberId: string,
  shared: Shared,
): void {
  transaction.delete(shares.in(db, memberId).doc(idOf(shared)));
}

export const readShare = defineRoute({
  endpoint: 'GET /api/shares/{date}/{item}',
  summary: 'Whether a journal entry or a practice response is shared with the coach',
  access: 'member',
  params: shareParams,
  reply: z.object({ shared: z.boolean() }),
  handle: async ({ db }, { caller, params }) => ({
    shared: (await shares.in(db, caller.id).doc(idOf(params)).get()).exists,
  }),
});

export const setShare = defineRoute({
  endpoint: 'PUT /api/shares/{date}/{item}',
  summary: 'Share one piece of writing with the coach, or take it back',
  access: 'member',
  params: shareParams,
  body: z.object({ shared: z.boolean() }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await (body.shared
      ? share(dependencies, caller.id, params)
      : shares.in(dependencies.db, caller.id).doc(idOf(params)).delete());
    return {};
  },
});
