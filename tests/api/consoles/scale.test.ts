import { expect, test } from 'vitest';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import { bookings } from '#functions/features/calendar/booking/collections.ts';
import { payments } from '#functions/features/members/billing/collections.ts';
import { leavings } from '#functions/features/members/billing/leavings.ts';
import { codes, codeUses } from '#functions/features/members/codes/collections.ts';
import { creditEntries, creditLots } from '#functions/features/members/credits/collections.ts';
import { purchases } from '#functions/features/members/offers/collections.ts';
import { companyOrders, companySeats } from '#functions/features/members/organisations/collections.ts';
import { commissions, partners, payouts } from '#functions/features/sales/affiliates/collections.ts';
import { enquiries } from '#functions/features/sales/leads/forms/enquiries.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { auditLog } from '#platform/audit.ts';
import { members } from '#platform/people.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { bookType, give, timesFor } from '../../support/sessions.ts';
import { order } from '../../support/offers.ts';
import { newCompany } from '../../support/companies.ts';
import { newPartner } from '../../support/partners.ts';
import { uniqueEmail } from '../../support/stack.ts';

/** The small size is still many times what a list may read. `npm run bench -- scale` asks for the full one. */
const [MEMBERS, LEADS] = process.env.FULL_SCALE ? [10_000, 50_000] : [1000, 3000];
/** One lead in this many has search keys. */
const SEARCHABLE = 100;
const BATCH = 500;
const SEATS = 1000;

/** The caller, the row that shows there is a next page, and the ten shards of the totals. */
const CONSTANT = 12;
/** A search of more than 12 characters also sifts up to this many. */
const SIFTED = 100;

/** Writes `count` documents in batches. `make` gives each one's reference and contents. */
async function load(db, count, make) {
  for (let start = 0; start < count; start += BATCH) {
    const batch = db.batch();
    for (let index = start; index < Math.min(count, start + BATCH); index++) batch.set(...make(index));
    await batch.commit();
  }
}

test(
  `after ${MEMBERS} sessions, free times and a client’s lists read their rows and a constant`,
  { timeout: 600_000 },
  async () => {
    const world = await newBillingWorld();
    const { db, clock } = world;
    const [owner, client] = [await world.newStaff('super_admin'), await world.newMember()];
    await give(world, owner, client, 2);
    await bookType(world, client, 'coaching', (await timesFor(world, client))[0]);
    // One copy in five is the client's, and every lot is used up.
    const whose = (index) => (index % 5 ? `m${index}` : client.id);
    const at = (index) => after(clock.now(), -40 * DAY - index * MINUTE);
    for (const [collection, own] of [
      [bookings, (index) => ({ memberId: whose(index), start: at(index), end: at(index) })],
      [creditLots, (index) => ({ holderId: whose(index), used: 2, balance: 0 })],
      [creditEntries, (index) => ({ memberId: whose(index), at: at(index) })],
    ]) {
      const [real] = await world.stored(collection);
      await load(db, MEMBERS, (index) => [collection.in(db).doc(`s${index}`), { ...real, ...own(index) }]);
    }

    const desk = `admin/clients/${client.id}`;
    for (const [as, paths] of [
      [undefined, ['booking/slots', 'booking/types/pruning/slots']],
      [client, ['session-slots', 'sessions', 'sessions/earlier', 'credits']],
      [owner, ['session-slots', 'allowance', 'sessions', 'credits'].map((part) => `${desk}/${part}`)],
      [owner, ['admin/sessions/unmarked', `admin/users/${client.id}/credits`]],
    ]) {
      for (const path of paths) {
        let reply;
        const reads = await world.countReads(
          async () => (reply = await world.call(`GET /api/${path}`, { as })),
        );
        expect(reply.status, path).toBe(200);
        const rows = (reply.body.items ?? reply.body.sessions)?.length ?? 0;
        expect.soft(reads, path).toBeLessThanOrEqual(rows + CONSTANT);
      }
    }
  },
);

/** Copies of a real subscriber and a real trial. One in ten subscribes, with a payment and an audit entry. */
async function loadMembers(world) {
  const { db, clock } = world;
  const copyOf = async ({ id }) => (await members.in(db).doc(id).get()).data();
  const [subscriber, trial] = [
    await copyOf(await world.newSubscriber()),
    await copyOf(await world.newMember()),
  ];
  const [payment] = await world.stored(payments);
  const person = (index) => ({ name: `M${index}`, email: `m${index}@bulk.test` });
  const at = (index) => after(clock.now(), -(index + 1) * MINUTE);

  await load(db, MEMBERS, (index) => [
    members.in(db).doc(`m${index}`),
    { ...(index % 10 ? trial : subscriber), ...person(index), createdAt: at(index) },
  ]);
  await load(db, MEMBERS / 10, (index) => [
    payments.in(db).doc(`p${index}`),
    {
      ...payment,
      memberId: `m${index * 10}`,
      payer: person(index * 10),
      refunded: index % 2,
      paidAt: at(index),
    },
  ]);
  await load(db, MEMBERS / 10, (index) => [
    auditLog.in(db).doc(),
    { actor: 'system', action: 'member.enrolled', subject: `members/m${index}`, at: at(index) },
  ]);
  await order(world, 'crew-course');
  const [purchase] = await world.stored(purchases);
  await load(db, MEMBERS / 10, (index) => [
    purchases.in(db).doc(`b${index}`),
    { ...purchase, state: 'paid', memberId: `m${index}`, paidAt: at(index) },
  ]);
  await db.runTransaction(async (transaction) => addToTotal(db, transaction, 'members', MEMBERS));
}

/** Copies of a real lead. Search keys are most of the cost of loading, so few have them all. */
async function loadLeads(world) {
  const { db, clock } = world;
  await world.call('POST /api/newsletter', { body: { email: uniqueEmail() } });
  const [lead] = await world.stored(leadRecords);
  const filler = { ...leadRecords.seal(lead), search: ['bulk'] };
  await load(db, LEADS, (index) => {
    const own = { email: `l${index}@bulk.test`, lastSeenAt: after(clock.now(), -(index + 1) * MINUTE) };
    const stored =
      index % SEARCHABLE ? { ...filler, ...own } : leadRecords.seal({ ...lead, ...own, score: 45 });
    return [db.collection(leadRecords.path).doc(`l${index}`), stored];
  });
  await db.runTransaction(async (transaction) => addToTotal(db, transaction, 'leads', LEADS));
}

test(
  `with ${MEMBERS} members and ${LEADS} leads, each list reads its rows and a constant`,
  { timeout: 600_000 },
  async () => {
    const world = await newBillingWorld();
    const owner = await world.newStaff('super_admin');
    await loadMembers(world);
    await loadLeads(world);

    async function read(path, budget) {
      let reply;
      const reads = await world.countReads(
        async () => (reply = await world.call(`GET /api/admin${path}`, { as: owner })),
      );
      expect(reply.status, path).toBe(200);
      expect.soft(reads, path).toBeLessThanOrEqual((reply.body.items?.length ?? 0) + (budget ?? CONSTANT));
      return reply.body;
    }
    const rows = async (path, budget) => (await read(path, budget)).items.length;

    const first = await read('/users');
    expect([first.total, first.items.length]).toEqual([MEMBERS + 2, 25]);
    expect((await read(`/users?cursor=${first.nextCursor}`)).items[0].id).toBe('m24');
    expect(await rows('/users?status=active')).toBe(25);
    expect(await rows('/users?status=past_due')).toBe(0);
    expect(await rows('/users?search=bulk')).toBe(25);
    expect(await rows('/users?search=876%40')).toBe(MEMBERS / 1000);
    expect(await rows('/users?search=870%40&status=active')).toBe(MEMBERS / 1000);
    expect(await rows('/users?search=m876%40bulk.test')).toBe(1);
    expect(await rows('/users?search=99%40bulk.test', SIFTED + CONSTANT)).toBe(Math.min(25, MEMBERS / 100));
    expect(await rows('/users?search=9%40bulk.test.not', SIFTED + CONSTANT)).toBe(0);
    expect(await rows('/subscriptions')).toBe(25);
    expect(await rows('/subscriptions?search=m990%40')).toBe(1);
    expect(await rows('/payments')).toBe(25);
    expect(await rows('/payments?show=refunds&search=bulk')).toBe(25);
    // Each row also reads its buyer, whose name may have changed.
    expect(await rows('/purchases', 25 + CONSTANT)).toBe(25);
    // Twelve months of counts, the caller, a marker and the owner.
    expect((await read('/books', 15)).ledgers[0].total.payments).toBe(1);
    expect(await rows('/audit')).toBe(25);
    expect(await rows('/audit?subject=members/m50')).toBe(1);
    expect(await rows('/staff')).toBe(1);
    expect((await read('/users/m990')).payments).toHaveLength(1);

    const leads = await read('/leads');
    expect((await read(`/leads?cursor=${leads.nextCursor}`)).items[0].id).toBe('l24');
    expect(await rows('/leads?stage=hot')).toBe(25);
    expect(await rows('/leads?search=bulk')).toBe(25);
    expect(await rows('/leads?search=900%40&stage=hot')).toBe(Math.min(25, LEADS / 1000));
    expect(await rows('/leads?search=l2900%40bulk.test')).toBe(1);
    for (const list of ['enquiries', 'bookings', 'feedback', 'broadcasts', 'failed-jobs', 'emails'])
      await read(`/${list}`);
    expect((await read('/analytics')).funnel.trials).toBe(MEMBERS + 2);
    expect(await read('/overview')).toMatchObject({ totalUsers: MEMBERS + 2, totalLeads: LEADS + 1 });
    // The caller, twelve months of counts, two markers, and a day of analytics for each of two periods.
    expect((await read('/trends?days=7', 15 + 2 * 7)).revenue[0].kept.now).toBeGreaterThan(0);
    expect((await read('/notifications')).notifications).toMatchObject([{ href: '/admin/programme' }]);
  },
);

test(
  `with ${SEATS} seats, a company’s pages read their rows and a constant`,
  { timeout: 600_000 },
  async () => {
    const { world, id, asStaff, asSponsor, sell, seat, invite } = await newCompany();
    const orderId = await sell({ seats: SEATS, sessions: 2000, sharing: 'pool' });
    const holder = await seat(orderId);
    const list = Array.from({ length: SEATS - 1 }, (_, index) => `S${index} <s${index}@bulk.test>`);
    expect((await invite(orderId, ...list)).body.invited).toBe(SEATS - 1);
    // Half of them accept. Their invitations are never sent, since no more jobs are run.
    const { docs } = await companySeats
      .in(world.db)
      .where('isTaken', '==', false)
      .limit(SEATS / 2)
      .get();
    await load(world.db, docs.length, (index) => [
      docs[index].ref,
      { ...docs[index].data(), memberId: `m${index}` },
    ]);

    async function within(budget, call, request, body) {
      let reply;
      const reads = await world.countReads(async () => (reply = await call(request, body)));
      expect(reply.status, request).toBe(200);
      expect.soft(reads, request).toBeLessThanOrEqual((reply.body.items?.length ?? 0) + budget);
      return reply.body;
    }
    for (const call of [asSponsor, asStaff]) {
      expect((await within(6, call, 'GET ~')).seats).toEqual({ taken: 501, invited: 499, free: 0 });
      const { items, nextCursor } = await within(4, call, 'GET ~/seats');
      expect(items).toHaveLength(25);
      expect((await within(4, call, `GET ~/seats?cursor=${nextCursor}`)).items).toHaveLength(25);
      expect((await within(4, call, 'GET ~/seats?search=s876%40')).items).toHaveLength(1);
    }
    expect((await within(1, asStaff, 'GET /api/admin/companies')).items).toMatchObject([{ id }]);
    await within(10, asSponsor, `DELETE ~/seats/${holder.seatId}`);
    await within(10, asSponsor, 'POST ~/invitations', { orderId, people: uniqueEmail() });
    expect(await world.stored(companyOrders)).toMatchObject([{ placed: SEATS }]);
  },
);

test(
  `with ${MEMBERS} introductions, codes used and pauses, their lists read their rows and a constant`,
  { timeout: 600_000 },
  async () => {
    const world = await newBillingWorld();
    const { db, clock } = world;
    const owner = await world.newStaff('super_admin');
    const partner = await newPartner(world, owner);
    await world.call('POST /api/admin/codes', {
      as: owner,
      body: { name: 'HALF', percent: 50, appliesTo: 'both' },
    });
    const link = { offer: 'crew-course', code: 'half', partnerTag: partner.tag };
    await world.submit((await order(world, link)).url, { card: 'good' });
    const subscriber = await world.newSubscriber();
    await world.call('PUT /api/billing/pause', { as: subscriber, body: { months: 1 } });
    await world.settle();
    for (const [collection, count, real] of [
      ...[commissions, codeUses, leavings].map((one) => [one, MEMBERS]),
      ...[partners, codes, enquiries].map((one) => [one, MEMBERS / 10]),
      [payouts, MEMBERS / 10, { partnerId: partner.id, amount: 100, currency: 'gbp', at: clock.now() }],
    ]) {
      const copied = real ?? (await world.stored(collection))[0];
      await load(db, count, (index) => [collection.in(db).doc(`S${index}`), copied]);
    }

    for (const [as, paths] of [
      [undefined, ['quote?offer=crew-course&code=half', 'codes?code=half&for=offers']],
      [subscriber, ['billing/code?code=half']],
      [partner, ['partner', 'partner/earnings']],
      [owner, ['admin/partners', 'admin/affiliate-applications?status=answered', 'admin/leavings']],
      [owner, ['admin/codes', 'admin/codes/half/uses']],
    ])
      for (const path of paths) {
        let reply;
        const reads = await world.countReads(
          async () => (reply = await world.call(`GET /api/${path}`, { as })),
        );
        expect(reply.status, path).toBe(200);
        const rows = (reply.body.items ?? reply.body.payouts)?.length ?? 0;
        expect.soft(reads, path).toBeLessThanOrEqual(rows + CONSTANT);
      }
  },
);
