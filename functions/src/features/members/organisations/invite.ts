import { randomUUID } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { isOver, takingPeople } from '#domain/members/organisations/order.ts';
import { fillSeat, freeSeats } from '#domain/members/organisations/places.ts';
import { formatCount, plural } from '#domain/text/counts.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { after } from '#domain/time/durations.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { CONTENDED, readEach } from '#platform/store/records.ts';
import {
  companyOrders,
  companyParams,
  companySeats,
  ordersOf,
  readAll,
  readOne,
  seatIdOf,
  uuid,
  type Order,
  type Seat,
} from './collections.ts';
import type { Invitee } from './read-people.ts';
import { requireSponsor } from './require-sponsor.ts';
import { SEATS_AT_ONCE, tendSeatsJob } from './tend-jobs.ts';

const MOST_AT_ONCE = 1000;

function refuse(message: string, code: 'invalid' | 'conflict' = 'invalid'): never {
  throw new ApiError(code, message, { people: message });
}

async function requirePeople(text: string): Promise<Invitee[]> {
  // It brings a CSV parser, which a cold function should not wait for.
  const { readPeople } = await import('./read-people.ts');
  const { people, unread } = readPeople(text);
  const named = unread.slice(0, 3).map(({ line, text }) => `line ${line} (“${text.slice(0, 60)}”)`);
  const rest = unread.length > 3 ? ` and ${formatCount(unread.length - 3)} more` : '';
  if (unread.length > 0)
    refuse(`Nobody was invited, because there is no whole email address on ${named.join(', ')}${rest}`);
  if (people.length === 0) refuse('Give at least one email address');
  if (people.length > MOST_AT_ONCE) refuse(`Invite at most ${formatCount(MOST_AT_ONCE)} people at a time`);
  return people;
}

/** An invitation holds its seat, so nobody is sent one that they cannot take. `tendSeat` emails it. */
export function newSeat(
  { id: orderId, companyId, lineId }: Pick<Order, 'id' | 'companyId' | 'lineId'>,
  person: Invitee,
  sessions: number,
  invitedAt: Date,
): Seat {
  const untaken = {
    memberId: null,
    link: null,
    isOpen: false,
    ...{ goals: '', progress: '', approvedAt: null, coachReads: false, suggestion: null },
    attended: 0,
    missed: 0,
    key: randomUUID(),
  };
  return {
    ...person,
    ...untaken,
    id: seatIdOf(companyId, person.email),
    companyId,
    lineId,
    orderId,
    sessions,
    invitedAt,
  };
}

/** Gives how many it placed, and how many there was no room for. */
async function placeBatch(
  dependencies: Dependencies,
  transaction: Transaction,
  { actor, orderId, overIds, from }: { actor: string; orderId: string; overIds: string[]; from: Date },
  people: Invitee[],
): Promise<{ invited: number; noRoom: number }> {
  const { db } = dependencies;
  const reference = companyOrders.in(db).doc(orderId);
  let order = await readOne(reference, 'order', transaction);
  const listed = await transaction.getAll(
    ...people.map(({ email }) => companySeats.in(db).doc(seatIdOf(order.companyId, email))),
  );
  const seatIds = [];
  let noRoom = 0;
  for (const [index, person] of people.entries()) {
    const known = listed[index]?.data();
    const seat = companySeats.in(db).doc(seatIdOf(order.companyId, person.email));
    if (known && !overIds.includes(known.orderId)) continue;
    if (freeSeats(order) === 0) {
      noRoom++;
      continue;
    }
    seatIds.push(seat.id);
    // Somebody whose seat has ended joins this line, and `tendSeat` moves them on to its order.
    if (known) transaction.set(seat, { ...known, lineId: order.lineId, link: null });
    else {
      const filled = fillSeat(order);
      order = filled.order;
      transaction.create(seat, newSeat(order, person, filled.sessions, after(from, index)));
    }
  }
  if (seatIds.length > 0) {
    transaction.set(reference, order);
    enqueue(dependencies, transaction, tendSeatsJob, { seatIds });
    audit(dependencies, transaction, {
      actor,
      action: 'company.people-invited',
      subject: reference.path,
      details: { people: seatIds.length },
    });
  }
  return { invited: seatIds.length, noRoom };
}

export const invitePeople = defineRoute({
  endpoint: 'POST /api/sponsor/companies/{id}/invitations',
  summary: 'Invite one person or a pasted list. The answer is the same whether or not they have accounts',
  access: 'member',
  role: 'sponsor',
  limit: FORM_LIMIT,
  params: companyParams,
  body: z.object({ orderId: uuid, people: paragraphs('The list', 200_000) }),
  /** `noRoom` is above 0 only if somebody else was inviting at the same moment. */
  reply: z.object({ invited: z.int(), already: z.int(), noRoom: z.int() }),
  async handle(dependencies, { caller, params: { id }, body: { orderId, people: text } }) {
    const { db, clock } = dependencies;
    await requireSponsor(dependencies, caller, id);
    requireEmailOn(dependencies);
    const [people, now] = [await requirePeople(text), clock.now()];
    const orders = await readAll(ordersOf(db, id));
    const order = takingPeople(orders, now).find((one) => one.id === orderId);
    if (!order) throw new ApiError('conflict', 'These seats are not open. Reload the page to see why.');

    const overIds = orders.filter((one) => isOver(one, now)).map((one) => one.id);
    const listed = await readEach(
      db,
      people.map(({ email }) => companySeats.in(db).doc(seatIdOf(id, email))),
    );
    const wanted = people.length - listed.filter((seat) => !overIds.includes(seat.orderId)).length;
    if (wanted > freeSeats(order))
      refuse(
        `Nobody was invited: that needs ${plural(wanted, 'seat')}, and ${plural(freeSeats(order), 'is', 'are')} free`,
        'conflict',
      );

    let [invited, noRoom] = [0, 0];
    for (let start = 0; start < people.length; start += SEATS_AT_ONCE) {
      // A millisecond apart and ending now, so that the list keeps its order.
      const context = { actor: caller.id, orderId, overIds, from: after(now, start + 1 - people.length) };
      const batch = people.slice(start, start + SEATS_AT_ONCE);
      const placed = await db.runTransaction(
        (transaction) => placeBatch(dependencies, transaction, context, batch),
        CONTENDED,
      );
      [invited, noRoom] = [invited + placed.invited, noRoom + placed.noRoom];
    }
    if (invited === 0 && noRoom > 0)
      refuse('Nobody was invited: the last seat has just been given to somebody else', 'conflict');
    return { invited, noRoom, already: people.length - invited - noRoom };
  },
});
