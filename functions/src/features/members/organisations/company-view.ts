import * as z from 'zod';
import { findPlan } from '#domain/members/billing/plans.ts';
import { creditsLeft } from '#domain/members/credits/lot.ts';
import { isOwed, SMALLEST_GROUP } from '#domain/members/organisations/labels.ts';
import { lastMoment, isOpen, stageOf, takingPeople } from '#domain/members/organisations/order.ts';
import { freeSeats } from '#domain/members/organisations/places.ts';
import { localDate } from '#domain/time/calendar.ts';
import { countOf } from '#platform/attention.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { pageOf } from '#platform/store/paging.ts';
import { readEach } from '#platform/store/records.ts';
import { searchPage, type searchQuery } from '#platform/store/search.ts';
import { creditLots } from '../credits/collections.ts';
import { attendanceAt } from './attendance.ts';
import {
  companyOrders,
  companySeats,
  lotIdOf,
  orderSchema,
  ordersOf,
  readAll,
  seatSchema,
  seatTexts,
  type Company,
} from './collections.ts';
import { syncOrder } from './sync-order.ts';

// These two views are all that a company is ever shown. Neither reads a member.

const day = z.iso.date();

const orderView = orderSchema
  .pick({ plan: true, seats: true, sessions: true, sharing: true, amount: true, currency: true })
  .extend(
    orderSchema.pick({ payBy: true, poNumber: true, standing: true, refunded: true, lineId: true }).shape,
  )
  .extend({
    id: z.string(),
    planName: z.string(),
    startsOn: day,
    lastDay: day,
    /** The day after its last, on which a renewal starts. */
    endsOn: day,
    dueOn: day,
    stage: z.enum(['waiting', 'upcoming', 'live', 'ended', 'closed']),
    /** Null unless it takes invitations. */
    free: z.int().nullable(),
    invoice: z.object({ number: z.string(), url: z.string().nullable() }).nullable(),
  });

export const companyView = z.object({
  id: z.string(),
  name: z.string(),
  seats: z.object({ taken: z.int(), invited: z.int(), free: z.int() }),
  /** Null for a small group. */
  attendance: z.object({ attended: z.int(), missed: z.int() }).nullable(),
  /** With no pool it is null. `left` shows bookings that are still to come, so a small group's is null. */
  pool: z.object({ total: z.int(), left: z.int().nullable() }).nullable(),
  /** The newest first. */
  orders: z.array(orderView),
});

export async function viewCompany(
  { db, clock, catalogue }: Dependencies,
  { id, name }: Company,
): Promise<z.input<typeof companyView>> {
  const now = clock.now();
  const seats = companySeats.in(db).where('isTaken', '==', true);
  // People whose seats have ended count, so that a company still has its figures after the term.
  const [orders, people] = await Promise.all([
    readAll(ordersOf(db, id)),
    countOf(seats.where('companyId', '==', id)),
  ]);
  const open = takingPeople(orders, now);
  const pools = orders.filter((order) => order.sharing === 'pool' && stageOf(order, now) === 'live');
  const lots = await readEach(
    db,
    pools.map((order) => creditLots.in(db).doc(lotIdOf(order))),
  );

  const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
  const taken = sum(await Promise.all(open.map((order) => countOf(seats.where('orderId', '==', order.id)))));
  const left = taken >= SMALLEST_GROUP ? sum(lots.map((lot) => creditsLeft(lot, now))) : null;
  const dayOf = (moment: Date): string => localDate(moment, catalogue.site.timeZone);
  return {
    id,
    name,
    seats: {
      taken,
      invited: Math.max(0, sum(open.map(({ placed }) => placed)) - taken),
      free: sum(open.map(freeSeats)),
    },
    attendance: people >= SMALLEST_GROUP ? await attendanceAt(db, id) : null,
    pool: lots.length > 0 ? { total: sum(lots.map(({ total }) => total)), left } : null,
    orders: orders
      .sort((a, b) => +b.createdAt - +a.createdAt)
      .map((order) => ({
        ...order,
        planName: findPlan(catalogue.pricing, order.plan).name,
        startsOn: dayOf(order.startsAt),
        lastDay: dayOf(lastMoment(order.endsAt)),
        endsOn: dayOf(order.endsAt),
        dueOn: dayOf(order.dueAt),
        stage: stageOf(order, now),
        free: open.includes(order) ? freeSeats(order) : null,
      })),
  };
}

const personView = seatSchema
  .pick({ name: true, email: true, orderId: true, attended: true, missed: true })
  .extend({ id: z.string(), status: z.enum(['invited', 'expired', 'taken', 'ended']) });

export const peopleForStaff = pageOf(personView);

/** Goals are shown to the company, and not to the console. */
export const peopleForSponsor = pageOf(personView.extend({ goals: z.string() }));

export async function viewPeople(
  { db, clock }: Dependencies,
  companyId: string,
  query: z.output<typeof searchQuery>,
): Promise<z.input<typeof peopleForSponsor>> {
  const now = clock.now();
  const page = await searchPage(
    companySeats.in(db).where('companyId', '==', companyId),
    'invitedAt',
    query,
    seatTexts,
  );
  const orderIds = new Set(page.items.map(({ orderId }) => orderId));
  const orders = await readEach(
    db,
    [...orderIds].map((id) => companyOrders.in(db).doc(id)),
  );
  const items = page.items.map((seat) => {
    if (!orders.some((order) => order.id === seat.orderId && isOpen(order, now)))
      return { ...seat, goals: '', status: 'ended' as const };
    if (seat.memberId) return { ...seat, status: 'taken' as const };
    return {
      ...seat,
      status: seat.link && seat.link.expiresAt <= now ? ('expired' as const) : ('invited' as const),
    };
  });
  return { ...page, items };
}

/** For somebody who has just paid, and should not have to wait for Stripe's event. */
export async function refreshOwed(dependencies: Dependencies, companyId: string): Promise<void> {
  for (const order of await readAll(ordersOf(dependencies.db, companyId)))
    if (isOwed(order)) await syncOrder(dependencies, order.id);
}
