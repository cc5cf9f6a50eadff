import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { lastMoment, stageOf, takingPeople } from '#domain/members/organisations/order.ts';
import { after, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue, type Job } from '#platform/jobs/job.ts';
import { readPage } from '#platform/store/paging.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { readLot, setCredits } from '../credits/ledger.ts';
import { companies, companySeats, lotIdOf, ordersOf, readAll, readOne } from './collections.ts';
import { tendSeat } from './tend-seat.ts';

export const SEATS_AT_ONCE = 50;

async function tendEach(dependencies: Dependencies, seatIds: string[]): Promise<void> {
  const { db, clock } = dependencies;
  for (const id of seatIds)
    await db.runTransaction(async (transaction) => {
      const seat = (await transaction.get(companySeats.in(db).doc(id))).data();
      if (seat && (await tendSeat(dependencies, transaction, { ...seat, id })) === 'later')
        enqueue(dependencies, transaction, tendSeatsJob, { seatIds: [id] }, after(clock.now(), HOUR));
    }, CONTENDED);
}

export const tendSeatsJob: Job<{ seatIds: string[] }> = defineJob({
  name: 'tend-seats',
  payload: z.object({ seatIds: z.array(z.string()) }),
  run: (dependencies, { seatIds }) => tendEach(dependencies, seatIds),
});

/** Fills or empties the company's pools of sessions, and renews its summary. */
async function tendCompany(dependencies: Dependencies, transaction: Transaction, id: string): Promise<void> {
  const { db, clock } = dependencies;
  const now = clock.now();
  const company = await readOne(companies.in(db).doc(id), 'company', transaction);
  const orders = await readAll(ordersOf(db, id), transaction);
  const pools = orders.filter(({ sharing, endsAt }) => sharing === 'pool' && endsAt > now);
  const lots = await Promise.all(pools.map((order) => readLot(dependencies, transaction, lotIdOf(order))));
  for (const [index, order] of pools.entries())
    setCredits(dependencies, transaction, lots[index], {
      id: lotIdOf(order),
      holderId: id,
      memberId: null,
      name: `Shared at ${company.name}`,
      sessionType: null,
      total: stageOf(order, now) === 'live' ? order.sessions : 0,
      expiresAt: lastMoment(order.endsAt),
    });
  const summary = {
    seats: takingPeople(orders, now).reduce((sum, { seats }) => sum + seats, 0),
    owes:
      (['overdue', 'unpaid'] as const).find((owed) => orders.some(({ standing }) => standing === owed)) ??
      null,
  };
  if (!isDeepStrictEqual(summary, company.summary))
    transaction.set(companies.in(db).doc(id), { ...company, summary });
}

/**
 * Follows a change to a company's orders. With a `lineId` it goes on to that line's people, a batch at a time and
 * the earliest invited first, which is who keeps a seat when a renewal has fewer.
 */
export const tendCompanyJob = defineJob({
  name: 'tend-company',
  untilDone: true,
  payload: z.object({ companyId: z.string(), lineId: z.string().nullable(), cursor: z.string().optional() }),
  async run(dependencies, { companyId, lineId, cursor }) {
    const { db } = dependencies;
    if (!cursor)
      await db.runTransaction((transaction) => tendCompany(dependencies, transaction, companyId), CONTENDED);
    if (!lineId) return;
    const people = companySeats.in(db).where('lineId', '==', lineId);
    const { items, nextCursor } = await readPage(
      people,
      'invitedAt',
      { cursor, limit: SEATS_AT_ONCE },
      'asc',
    );
    await tendEach(
      dependencies,
      items.map(({ id }) => id),
    );
    if (nextCursor) return { continueWith: { companyId, lineId, cursor: nextCursor } };
  },
});
