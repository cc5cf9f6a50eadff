import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { payments } from '#functions/features/members/billing/collections.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { markInvoice } from '#local/stripe/invoicing-pages.ts';
import { doneBy } from '../../support/audit.ts';
import { DETAILS, membershipOf, newCompany, saleIn } from '../../support/companies.ts';
import { bookType, creditsOf, standingOf, timesFor } from '../../support/sessions.ts';
import { uniqueEmail } from '../../support/stack.ts';

const creditsLeft = async (world, as) => (await standingOf(world, as)).credits;
const subjectsTo = (world, email) => world.subjectsTo({ email });

test('a sale by invoice carries the PO number, tax id and due date, and its seats open before it is paid', async () => {
  const { world, admin, id, billingEmail, sell, pay, view, invoiceOf, seat } = await newCompany();
  const orderId = await sell({ poNumber: 'PO-1042', dueOn: '2026-07-31' });
  expect(invoiceOf(orderId)).toMatchObject({
    status: 'open',
    total: 600_000,
    currency: 'gbp',
    due_date: Date.parse('2026-07-31T23:59+01:00') / 1000,
    custom_fields: [{ name: 'PO number', value: 'PO-1042' }],
    customer_name: DETAILS.name,
    customer_tax_ids: [{ type: 'gb_vat', value: DETAILS.taxId }],
    description: expect.stringMatching(/^3 seats on .*, with 2 sessions each, 10 June 2026 to 9 June 2027$/),
  });
  const [letter] = await world.mailTo(billingEmail);
  for (const words of ['PO-1042', '31 July 2026', '£6,000', invoiceOf(orderId).hosted_invoice_url])
    expect(letter.text).toContain(words);
  expect((await view()).orders).toMatchObject([{ standing: 'unpaid', stage: 'live', free: 3 }]);
  expect(await membershipOf(world, await seat(orderId))).toMatchObject({ plan: 'heart', source: 'seat' });

  await pay(orderId);
  expect((await view()).orders).toMatchObject([{ standing: 'paid', stage: 'live', free: 2 }]);
  expect((await world.call('GET /api/admin/payments?search=cider', { as: admin })).body.items).toMatchObject([
    { amount: 600_000, paidFor: 'Company seats', sale: { kind: 'company', item: id } },
  ]);
  expect((await world.call('GET /api/admin/companies?search=cider', { as: admin })).body.items).toMatchObject(
    [{ id, summary: { seats: 3, owes: null } }],
  );
  expect(await subjectsTo(world, billingEmail)).toHaveLength(2);
  expect(await doneBy(world, admin)).toContain(`company.sold companyOrders/${orderId}`);
});

test('seats sold by card wait for the payment, which the sponsor can check for without Stripe’s event', async () => {
  const { world, sell, view, invite, invoiceOf, asSponsor } = await newCompany();
  const orderId = await sell({ payBy: 'card' });
  const { hosted_invoice_url: url, payment_settings } = invoiceOf(orderId);
  expect(payment_settings).toEqual({ payment_method_types: ['card'] });
  expect((await world.submit(url, { card: 'declined' })).text).toContain('declined');
  await asSponsor('POST ~/refresh');
  expect((await view()).orders).toMatchObject([{ stage: 'waiting', dueOn: '2026-06-17', invoice: { url } }]);
  expect((await invite(orderId, uniqueEmail())).status).toBe(409);

  await world.submit(url, { card: 'good' });
  await asSponsor('POST ~/refresh');
  expect((await invite(orderId, uniqueEmail())).body.invited).toBe(1);
});

test('a sale that is sent twice, or while Stripe goes down, makes one invoice', async () => {
  const { world, asStaff, view, billingEmail } = await newCompany();
  const { state, faults } = world.stripe;
  const request = `PUT ~/orders/${randomUUID()}`;
  await Promise.all([asStaff(request, saleIn(world)), asStaff(request, saleIn(world))]);
  expect((await asStaff(request, saleIn(world, { seats: 4 }))).status).toBe(409);
  expect([state.customers.length, state.invoices.length]).toEqual([1, 1]);

  faults.afterAnswering = (path) => void (faults.down = path === '/v1/invoiceitems');
  expect((await asStaff(`PUT ~/orders/${randomUUID()}`, saleIn(world))).body).toEqual({ isIssued: false });
  expect((await view()).orders.map(({ standing }) => standing).sort()).toEqual(['issuing', 'unpaid']);
  expect((await asStaff(`PUT ~/orders/${randomUUID()}`, saleIn(world))).status).toBe(503);
  Object.assign(faults, { down: false, afterAnswering: undefined });
  world.clock.advance(MINUTE);
  await world.settle();
  expect(state.invoices).toMatchObject(Array(2).fill({ status: 'open', total: 600_000 }));
  expect(await subjectsTo(world, billingEmail)).toHaveLength(2);
});

test('a mistake in a sale is named, and nothing is sold until it is put right', async () => {
  const { world, asStaff, view, sell, invoiceOf } = await newCompany({ taxId: 'GB12' });
  const attempt = async (changes) =>
    (await asStaff(`PUT ~/orders/${randomUUID()}`, saleIn(world, changes))).body.error;
  for (const [field, value] of [
    ['seats', 0],
    ['seats', 2.5],
    ['price', 'a lot'],
    ['price', '0'],
    ['dueOn', '2026-06-09'],
    ['startsOn', '2024-01-01'],
    ['sessions', 201],
  ])
    expect(Object.keys((await attempt({ [field]: value })).fields)).toEqual([field]);
  expect((await attempt()).message).toMatch(/nothing was sold.*gb_vat/);
  expect([(await view()).orders, world.stripe.state.invoices]).toEqual([[], []]);

  // Stripe has no one kind of tax ID for Brazil.
  await asStaff('PATCH ~', { country: 'BR', taxId: '01.234.456/5432-10' });
  expect((await asStaff('PATCH ~', { taxId: 'Stale', was: { taxId: 'GB12' } })).status).toBe(409);
  expect(invoiceOf(await sell()).custom_fields).toEqual([{ name: 'Tax ID', value: '01.234.456/5432-10' }]);
});

test('an overdue invoice is chased once, and voiding it closes the seats until they are sold again', async () => {
  const { world, admin, asStaff, billingEmail, sell, seat, view, invoiceOf, rowOf, pay } = await newCompany();
  const orderId = await sell();
  const as = await seat(orderId);
  for (const days of [31, 1]) {
    world.clock.advanceDays(days);
    await world.settle();
  }
  expect((await view()).orders).toMatchObject([{ standing: 'overdue', stage: 'live' }]);
  expect((await subjectsTo(world, billingEmail)).filter((one) => one.endsWith('overdue'))).toHaveLength(1);
  expect(JSON.stringify((await world.call('GET /api/admin/notifications', { as: admin })).body)).toContain(
    '1 invoice to a company is overdue',
  );

  await bookType(world, as, 'check-in', (await timesFor(world, as, 'check-in'))[0]);
  for (let tap = 0; tap < 2; tap++) expect((await asStaff(`POST ~/orders/${orderId}/void`)).status).toBe(200);
  await world.settle();
  expect(invoiceOf(orderId).status).toBe('void');
  expect(await membershipOf(world, as)).toMatchObject({ hasAccess: false });
  expect(await standingOf(world, as)).toMatchObject({ credits: 0, sessions: [] });
  expect((await rowOf(as.email)).status).toBe('ended');

  const again = await sell({ renews: orderId });
  expect(await membershipOf(world, as)).toMatchObject({ source: 'seat', hasAccess: true });
  expect(await creditsLeft(world, as)).toBe(2);
  await pay(again);
  expect((await asStaff(`POST ~/orders/${again}/void`)).body.error.message).toContain('Refund it');
});

test('a partial refund leaves the seats open, a whole one closes them, and the company is told of each', async () => {
  const { world, admin, billingEmail, sell, seat, pay, view, invoiceOf } = await newCompany();
  const orderId = await sell({ sessions: 5, sharing: 'pool' });
  const as = await seat(orderId);
  await pay(orderId);
  await bookType(world, as, 'check-in', (await timesFor(world, as, 'check-in'))[0]);
  async function refund(amount, refundedBefore) {
    const request = `POST /api/admin/payments/${invoiceOf(orderId).payment.payment_intent}/refunds`;
    expect((await world.call(request, { as: admin, body: { amount, refundedBefore } })).body).toEqual({});
    await world.settle();
    return (await view()).orders[0];
  }

  expect(await refund('1,000', 0)).toMatchObject({ standing: 'paid', stage: 'live', refunded: 100_000 });
  expect(await creditsLeft(world, as)).toBe(4);
  expect(await refund('5,000', 100_000)).toMatchObject({ standing: 'refunded', stage: 'closed' });
  expect(await standingOf(world, as)).toMatchObject({ credits: 0, sessions: [] });
  expect((await subjectsTo(world, billingEmail)).map((one) => one.split(' is ')[1]).sort()).toEqual([
    'paid',
    'partly refunded',
    'refunded',
    undefined,
  ]);
});

test('seats outlast an open dispute, and close when it is lost', async () => {
  const { world, sell, seat, pay, view, invoiceOf } = await newCompany();
  const orderId = await sell({ payBy: 'card' });
  await pay(orderId);
  const as = await seat(orderId);
  for (const [status, standing, credits] of [
    ['needs_response', 'paid', 2],
    ['lost', 'charged-back', 0],
  ]) {
    dispute(world.stripe, invoiceOf(orderId), status);
    await world.settle();
    expect([(await view()).orders[0].standing, await creditsLeft(world, as)]).toEqual([standing, credits]);
  }
});

test('an invoice that is marked as paid at Stripe opens its seats, and is no payment', async () => {
  const { world, admin, sell, view, invoiceOf } = await newCompany();
  markInvoice(world.stripe, invoiceOf(await sell({ payBy: 'card' })), 'paid');
  await world.settle();
  expect((await view()).orders).toMatchObject([{ standing: 'paid-outside', stage: 'live' }]);
  expect(await world.stored(payments)).toEqual([]);
  expect((await world.call('GET /api/admin/books', { as: admin })).body.paidOutside).toEqual([
    { amount: 600_000, currency: 'gbp' },
  ]);
});

test('a renewal takes over the first invited with fresh sessions, and the rest keep their accounts', async () => {
  const { world, asStaff, sell, seat, view } = await newCompany();
  const orderId = await sell({ months: 1 });
  const first = await seat(orderId);
  world.clock.advance(MINUTE);
  const second = await seat(orderId);
  const early = await asStaff(`PUT ~/orders/${randomUUID()}`, saleIn(world, { renews: orderId }));
  expect(early.body.error.fields.startsOn).toContain('10 July 2026');
  await sell({ renews: orderId, startsOn: '2026-07-10', seats: 1, sessions: 5, plan: 'mind' });
  expect(await creditsLeft(world, first)).toBe(2);

  world.clock.advanceDays(30);
  await world.settle();
  expect(await membershipOf(world, first)).toMatchObject({ plan: 'mind', hasAccess: true });
  expect((await creditsOf(world, first)).lots).toMatchObject([{ left: 5 }]);
  expect(await membershipOf(world, second)).toMatchObject({ hasAccess: false });
  expect(await world.subjectsTo(second)).toContain(`Your seat from ${DETAILS.name} has ended`);
  expect(await world.subjectsTo(first)).not.toContain(`Your seat from ${DETAILS.name} has ended`);
  expect((await view()).seats).toEqual({ taken: 1, invited: 0, free: 0 });
});

test('a seat that is taken before the term begins opens on the first day', async () => {
  const { world, sell, seat } = await newCompany();
  const as = await seat(await sell({ startsOn: '2026-07-01' }));
  expect(await creditsLeft(world, as)).toBe(0);
  world.clock.set('2026-07-01T00:00+01:00');
  await world.settle();
  expect([(await membershipOf(world, as)).source, await creditsLeft(world, as)]).toEqual(['seat', 2]);
});

test('only an admin sells, voids or names a sponsor, and only through the order’s own company', async () => {
  const { world, admin, sponsor, asStaff, sell, view } = await newCompany();
  const orderId = await sell();
  const before = await view();
  const [{ id: sponsorId }] = (await asStaff('GET ~')).body.sponsors;
  for (const as of [sponsor, await world.newStaff('coach')])
    for (const [request, body] of [
      ['PUT ~', { ...DETAILS, billingEmail: uniqueEmail() }],
      ['PATCH ~', { name: 'Another' }],
      [`PUT ~/orders/${randomUUID()}`, saleIn(world)],
      [`POST ~/orders/${orderId}/void`],
      ['POST ~/refresh'],
      ['POST ~/sponsors', { name: 'Sample', email: uniqueEmail() }],
      [`DELETE ~/sponsors/${sponsorId}`],
    ])
      expect((await asStaff(request, body, as)).status, request).toBe(403);

  const other = await newCompany({ world, admin });
  expect((await other.asStaff(`POST ~/orders/${orderId}/void`)).status).toBe(404);
  expect((await other.asStaff(`PUT ~/orders/${orderId}`, saleIn(world))).status).toBe(409);
  await other.asStaff(`DELETE ~/sponsors/${sponsorId}`);
  expect(await view()).toEqual(before);
});
