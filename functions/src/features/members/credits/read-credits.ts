import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { lotSchema } from '#domain/members/credits/lot.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { creditEntries, entrySchema } from './collections.ts';
import { readLots } from './ledger.ts';

const ROWS = 25;

export const creditsQuery = pageQuery.pick({ cursor: true });

/** `items` are the ledger's entries, the newest first. It holds no money, since a coach sees it too. */
export const creditsView = pageOf(
  entrySchema
    .pick({ kind: true, change: true, name: true, reason: true, sessionAt: true, attendance: true, at: true })
    .extend({ id: z.string() }),
).extend({
  left: z.int(),
  lots: z.array(
    lotSchema
      .pick({ name: true, sessionType: true, expiresAt: true })
      .extend({ id: z.string(), left: z.int(), isShared: z.boolean() }),
  ),
});

export async function readCredits(
  dependencies: Dependencies,
  member: Member,
  cursor?: string,
): Promise<z.input<typeof creditsView>> {
  const { db } = dependencies;
  const [lots, page] = await Promise.all([
    db.runTransaction((transaction) => readLots(dependencies, transaction, member), { readOnly: true }),
    readPage(creditEntries.in(db).where('memberId', '==', member.id), 'at', { cursor, limit: ROWS }),
  ]);
  return {
    ...page,
    left: lots.reduce((sum, { balance }) => sum + balance, 0),
    lots: lots.map((lot) => ({ ...lot, left: lot.balance, isShared: lot.holderId !== member.id })),
  };
}

export const readCreditsRoute = defineRoute({
  endpoint: 'GET /api/credits',
  summary: 'The member’s session credits, and the ledger of them',
  access: 'member',
  query: creditsQuery,
  reply: creditsView,
  handle: (dependencies, { caller, query }) => readCredits(dependencies, caller, query.cursor),
});
