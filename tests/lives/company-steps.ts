import { expect } from 'vitest';
import { addDays } from '#domain/time/calendar.ts';
import { payments } from '#functions/features/members/billing/collections.ts';
import { creditEntries } from '#functions/features/members/credits/collections.ts';
import { companyOrders, companySeats } from '#functions/features/members/organisations/collections.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { members } from '#platform/people.ts';
import { newCompany, saleIn } from '../support/companies.ts';
import { MARKER } from './town.ts';

const pick = (list, choice) => list[choice % list.length];
const sum = (list, figure) => list.reduce((total, one) => total + figure(one), 0);

/** There is one company. It comes to town when a step first needs it. */
async function companyOf(town) {
  town.company ??= await newCompany({ world: town.world, admin: town.staff.admin });
  return town.company;
}

const asSponsor = ({ attempt, company }, request, body) =>
  attempt(request.replace('~', `/api/sponsor/companies/${company.id}`), company.sponsor, body);

async function buysSeats(town, _person, choice) {
  const { sell, view } = await companyOf(town);
  const last = (await view()).orders.find(({ stage }) => stage !== 'closed');
  const { startsOn } = saleIn(town.world);
  const renewal = last && choice % 3 === 0 && last.endsOn >= startsOn && (await view()).orders.length === 1;
  const terms = { seats: 2, sessions: 1, months: 1, sharing: pick(['each', 'pool'], choice) };
  await sell({ ...terms, ...(renewal && { renews: last.id, startsOn: last.endsOn, seats: 1 }) });
}

async function seatOf(town, { account }) {
  return (await town.attempt('GET /api/companies', account))?.seats[0];
}

async function takesASeat(town, person, choice) {
  const { view } = await companyOf(town);
  const open = async () => (await view()).orders.find(({ free }) => free > 0);
  if (!(await open())) await buysSeats(town, person, choice % 2 ? 1 : 2);
  await asSponsor(town, 'POST ~/invitations', { orderId: (await open()).id, people: person.email });
  await town.world.jobs.sweep();
  const token = /\/seat#([\w-]+)/.exec(town.mail.to(person.email, /has a seat/).at(-1)?.text)?.[1];
  // To accept at an unproved address takes over the account, which the API tests cover.
  if (token && person.isProved) await town.attempt('POST /api/seat-invitations/accept', undefined, { token });
}

function goalsAreGone(town, person) {
  for (const marker of town.markersOf(person)) if (marker.kind === 'goals') marker.isStored = false;
}

/** Each is given a person who has an account. */
export const seatSteps = {
  async takesASeatAndShowsGoals(town, person, choice) {
    if (!(await seatOf(town, person))) await takesASeat(town, person, choice);
    const seat = await seatOf(town, person);
    if (!seat) return;
    await town.write(person, 'goals', async (goals) => {
      const reply = await town.attempt(`PUT /api/seats/${seat.id}/goals`, person.account, { goals });
      if (reply) goalsAreGone(town, person);
      return reply;
    });
  },

  async takesASeatAndBooksTwiceAtOnce(town, person, choice) {
    if (!(await seatOf(town, person))) await takesASeat(town, person, choice);
    const slots = (await town.attempt('GET /api/session-slots?type=check-in', person.account))?.slots ?? [];
    const book = ({ start }) =>
      town.write(person, 'topic', (topic, id) =>
        town.attempt(`PUT /api/sessions/${id}`, person.account, { type: 'check-in', start, topic }),
      );
    await Promise.all(slots.slice(choice % 4, (choice % 4) + 2).map(book));
  },

  async losesTheirSeat(town, person, choice) {
    const seat = await seatOf(town, person);
    if (!seat) return takesASeat(town, person, choice);
    const lose = pick(
      [
        () => town.attempt(`DELETE /api/seats/${seat.id}`, person.account),
        () => asSponsor(town, `DELETE ~/seats/${seat.id}`),
        () =>
          asSponsor(town, `POST ~/seats/${seat.id}/reassign`, {
            email: pick(town.people, choice >> 2).email,
          }),
      ],
      choice,
    );
    if (await lose()) goalsAreGone(town, person);
  },
};

export const companySteps = {
  aCompanyBuysSeats: buysSeats,

  async somethingHappensToAnInvoice(town, person, choice) {
    if (!town.company) await buysSeats(town, person, choice);
    const { view, invoiceOf, pay, asStaff } = town.company;
    const order = pick((await view()).orders, choice);
    if (!order) return;
    const invoice = invoiceOf(order.id);
    const { status, total, payment } = invoice;
    if (status === 'open') return choice % 4 > 0 ? pay(order.id) : asStaff(`POST ~/orders/${order.id}/void`);
    if (!payment || payment.dispute || payment.amount_refunded === total) return;
    if (choice % 3 === 0) dispute(town.world.stripe, invoice, pick(['needs_response', 'lost'], choice));
    else refund(town.world.stripe, payment.payment_intent, choice % 3 === 1 ? 100 : undefined);
  },
};

async function theBooksAddUp(town) {
  const { world, staff } = town;
  const to = addDays(world.clock.now().toISOString().slice(0, 10), 1);
  const { ledgers } = await town.attempt(`GET /api/admin/books?from=2026-01-01&to=${to}`, staff.admin);
  const paid = await world.stored(payments);
  for (const { currency, total } of ledgers)
    expect(total.kept, `the books in ${currency}`).toBe(
      sum(paid, (one) =>
        one.currency === currency ? Math.max(0, one.amount - one.refunded - (one.dispute?.withheld ?? 0)) : 0,
      ),
    );
  expect(
    sum(ledgers, ({ total }) => total.payments),
    'payments in the books',
  ).toBe(paid.length);
}

/** No order gives more seats or sessions than were sold, only its people have its plan, and it reads only their goals. */
export async function seatsAndBooksAddUp(town) {
  await theBooksAddUp(town);
  const { world, company } = town;
  if (!company) return;
  const [view, people, seats, entries, orders, everybody] = await Promise.all([
    company.view(),
    company.people(),
    ...[companySeats, creditEntries].map(world.stored),
    ...[companyOrders, members].map((collection) => collection.in(world.db).get()),
  ]);
  for (const order of orders.docs) {
    const { placed, seats: sold, sessions, sharing } = order.data();
    expect(placed, 'seats placed').toBe(seats.filter(({ orderId }) => orderId === order.id).length);
    expect(placed).toBeLessThanOrEqual(sold);
    const used = entries.filter(({ lotId, sessionAt }) => sessionAt && lotId.includes(order.id));
    expect(used.length, 'sessions used').toBeLessThanOrEqual(sharing === 'pool' ? sessions : sessions * sold);
  }

  const live = view.orders.filter(({ stage }) => stage === 'live').map(({ id }) => id);
  const isGranted = ({ source, endsAt }) => source === 'seat' && endsAt > world.clock.now();
  expect(
    everybody.docs.flatMap((one) => (one.data().grants.some(isGranted) ? one.id : [])).sort(),
    'on a seat',
  ).toEqual(
    seats.flatMap(({ memberId, orderId }) => (memberId && live.includes(orderId) ? memberId : [])).sort(),
  );

  const seen = (JSON.stringify([view, people]).match(MARKER) ?? []).map((text) => town.markers.get(text));
  expect(
    seen
      .filter(({ kind, isStored }) => kind !== 'goals' || !isStored)
      .map(({ kind, text }) => `${kind} ${text}`),
    'seen by the sponsor',
  ).toEqual([]);
}
