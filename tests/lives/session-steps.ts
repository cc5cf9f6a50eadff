import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { bookings, sessionHolds } from '#functions/features/calendar/booking/collections.ts';
import { creditEntries, creditLots } from '#functions/features/members/credits/collections.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { answering } from '../support/sessions.ts';

const pick = (list, choice) => list[choice % list.length];

/** Soon, and so too late to cancel for nothing, or far off. */
async function timesFor(town, { account }, choice) {
  const slots = (await town.attempt('GET /api/session-slots?type=pruning', account))?.slots ?? [];
  return (choice % 2 ? slots : slots.toReversed()).slice(0, 4).map(({ start }) => start);
}

const sessionsOf = async (town, { account }) =>
  (await town.attempt('GET /api/sessions', account))?.sessions ?? [];

/** Each is given a person who has an account. */
export const sessionSteps = {
  async isGivenACreditAndBooksTwiceAtOnce(town, person, choice) {
    const gift = `PUT /api/admin/users/${person.account.id}/credits/${randomUUID()}`;
    await town.attempt(gift, town.staff.admin, {
      count: 1,
      reason: 'Goodwill',
      lastDay: choice % 3 ? undefined : addDays(localDate(town.world.clock.now(), 'UTC'), 5),
    });
    const book = (start) =>
      town.write(person, 'topic', (text, id) =>
        town.attempt(`PUT /api/sessions/${id}`, person.account, {
          type: 'pruning',
          start,
          answers: answering(text),
        }),
      );
    await Promise.all((await timesFor(town, person, choice)).slice(0, 2).map(book));
  },

  async goesToPayForASession(town, person, choice) {
    const start = pick(await timesFor(town, person, choice), choice);
    let checkout;
    await town.write(person, 'topic', async (text, token) => {
      const body = { token, type: 'pruning', amount: 12000, start, answers: answering(text) };
      checkout = start && (await town.attempt('POST /api/sessions/checkout', person.account, body));
      return checkout;
    });
    if (!checkout) return;
    person.sessionCheckout = checkout.url;
    if (choice % 4 > 0) await town.world.submit(checkout.url, { card: 'good' });
    if (choice % 3 === 0) await town.attempt('POST /api/booking/release', undefined, { id: checkout.id });
  },

  /** Their last Checkout may be open still, or long closed. */
  async paysLateOrIsRefundedForASession({ world }, { sessionCheckout }) {
    const { state } = world.stripe;
    const sale = state.sales.find(({ url }) => url === sessionCheckout);
    const paid = sale?.customer && state.invoices.find(({ customer }) => customer === sale.customer);
    if (sale && !paid) await world.submit(sale.url, { card: 'good' });
    else if (paid?.payment.amount_refunded === 0)
      refund(world.stripe, paid.payment.payment_intent, paid.total);
  },

  async cancelsOrMovesASession(town, person, choice) {
    const session = pick(await sessionsOf(town, person), choice);
    const start = pick(await timesFor(town, person, choice), choice);
    if (!session) return;
    if (start && choice % 3 === 0)
      await town.attempt(`PUT /api/sessions/${session.id}`, person.account, { start });
    else await town.attempt(`DELETE /api/sessions/${session.id}?late=spend`, person.account);
  },

  async hasCreditsTakenBackWhileBooking(town, person, choice) {
    const { id } = person.account;
    const path = `/api/admin/users/${id}/credits`;
    const lot = (await town.attempt(`GET ${path}`, town.staff.admin))?.lots.find((one) => !one.isShared);
    const start = pick(await timesFor(town, person, choice), choice);
    if (!lot || !start) return;
    const takeBack = { count: lot.left, left: lot.left, reason: 'A mistake' };
    await Promise.all([
      town.attempt(`POST ${path}/${lot.id}/take-back`, town.staff.admin, takeBack),
      town.attempt(`PUT /api/admin/clients/${id}/sessions/${randomUUID()}`, person.coach, {
        type: 'pruning',
        start,
      }),
    ]);
  },

  async isMarkedOrCalledOff(town, person, choice) {
    const session = pick(await sessionsOf(town, person), choice);
    const path = `/api/admin/sessions/${session?.id}`;
    const attendance = pick(['attended', 'missed'], choice);
    if (session?.hasBegun) await town.attempt(`PUT ${path}/attendance`, person.coach, { attendance });
    else if (session) await town.attempt(`POST ${path}/cancel`, person.coach, { reason: '' });
  },
};

/** Each credit that a member has used is one session of theirs, each ledger adds up to its lot, and no host is in two places. */
export async function sessionsAddUp({ world }) {
  const withIds = async (collection) =>
    (await collection.in(world.db).get()).docs.map((one) => ({ ...one.data(), id: one.id }));
  const [sessions, holds, lots, entries] = await Promise.all(
    [bookings, sessionHolds, creditLots, creditEntries].map(withIds),
  );
  const paidFor = sessions.filter(({ lotId, status, isSpent }) => lotId && (status === 'booked' || isSpent));
  const used = entries.filter(({ kind, sessionAt, memberId }) => kind === 'used' && sessionAt && memberId);
  expect(
    used
      .map(({ bookingId, lotId, sessionAt, attendance }) => [bookingId, lotId, sessionAt, attendance].join())
      .sort(),
    'credits used',
  ).toEqual(paidFor.map(({ id, lotId, start, attendance }) => [id, lotId, start, attendance].join()).sort());
  expect(
    lots.filter(({ balance, used }) => balance < 0 || used < 0),
    'overdrawn lots',
  ).toEqual([]);

  for (const { id, balance, used } of lots) {
    const own = entries.filter(({ lotId }) => lotId === id);
    const count = (wanted) => own.filter(({ kind }) => kind === wanted).length;
    expect(
      [own.reduce((sum, { change }) => sum + change, 0), count('used') - count('returned')],
      `the ledger of ${id}`,
    ).toEqual([balance, used]);
  }
  expect(
    lots.filter(
      ({ id, used, total }) =>
        used > total &&
        paidFor.some((one) => one.lotId === id && !one.isSpent && one.start > world.clock.now()),
    ),
    'lots with more booked than they hold',
  ).toEqual([]);

  const taken = [
    ...sessions.filter(({ status }) => status === 'booked'),
    ...holds.filter(({ isHeld }) => isHeld),
  ];
  const clashes = taken.filter((one) =>
    taken.some(
      (other) =>
        other !== one && other.hostId === one.hostId && other.start < one.end && one.start < other.end,
    ),
  );
  expect(clashes, 'booked twice').toEqual([]);
}
