import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { bookEntries, bookMonths } from '#functions/features/consoles/books/count-payments.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { formats } from '#platform/store/migrate.ts';
import { doneBy } from '../../support/audit.ts';
import { DETAILS, newCompany } from '../../support/companies.ts';
import { answering } from '../../support/sessions.ts';
import { uniqueEmail } from '../../support/stack.ts';

const paidAtStripe = ({ stripe }) => stripe.state.invoices.filter(({ payment }) => payment);
const namesAndSums = (rows) => Object.fromEntries(rows.map(({ name, kept }) => [name, kept / 100]));

async function readCsv(world, as, period = {}) {
  const { headings, rows } = (await world.call('POST /api/admin/books/export', { as, body: period })).body;
  return rows.map((cells) => Object.fromEntries(headings.map((heading, index) => [heading, cells[index]])));
}

async function readBooks(world, as, period = {}) {
  return (await world.call(`GET /api/admin/books?${new URLSearchParams(period)}`, { as })).body;
}

test('the books and the CSV add up to Stripe’s payments, of every kind and whatever became of them', async () => {
  const { world, admin, sell, pay, invoiceOf } = await newCompany();
  const [owner, coach] = [await world.newStaff('super_admin'), await world.newStaff('coach')];
  await world.db.doc(`staff/${owner.id}`).update({ name: 'The Grower' });
  await world.db.doc(`staff/${coach.id}`).update({ name: 'The Pruner' });
  async function checkOut(request, as, body) {
    const reply = await world.call(request, { as, body: { token: randomUUID(), ...body } });
    expect(reply.body.error).toBeUndefined();
    await world.submit(reply.body.url, { card: 'good' });
    await world.settle();
    return paidAtStripe(world).at(-1);
  }
  const visitor = () => ({ name: 'Nguyễn Sample', email: uniqueEmail(), timeZone: 'UTC' });
  const course = { offer: 'crew-course', payBy: 'once', amount: 14_900 };

  await world.newSubscriber();
  const client = await world.newMember();
  await world.call(`PATCH /api/admin/users/${client.id}`, { as: admin, body: { coachId: coach.id } });
  const season = { offer: 'season-of-coaching', payBy: 'instalments', amount: 65_000 };
  await checkOut('POST /api/account/purchases', client, season);
  const [{ start }] = (await world.call('GET /api/booking/types/pruning/slots')).body.slots;
  const lesson = { type: 'pruning', amount: 12_000, start, answers: answering('The pear'), ...visitor() };
  await checkOut('POST /api/booking/checkout', undefined, lesson);
  const leaver = await world.newMember();
  await checkOut('POST /api/account/purchases', leaver, course);
  await world.call('DELETE /api/account', { as: leaver });
  for (const status of ['won', 'lost'])
    dispute(
      world.stripe,
      await checkOut('POST /api/purchases', undefined, { ...course, ...visitor() }),
      status,
    );
  const orderId = await sell({ poNumber: 'PO-7' });
  await pay(orderId);
  await sell({ price: '999' });
  world.clock.advanceDays(31);
  refund(world.stripe, invoiceOf(orderId).payment.payment_intent, 50_050);
  await world.settle();
  await world.settle();

  const csv = await readCsv(world, admin);
  const pounds = (pence) => (pence / 100).toFixed(2);
  expect(csv.map((row) => [row['Stripe payment'], row.Paid, row.Refunded, row.Kept]).sort()).toEqual(
    paidAtStripe(world)
      .map(({ total, payment: { payment_intent, amount_refunded, dispute } }) => {
        const kept = dispute?.status === 'lost' ? 0 : total - amount_refunded;
        return [payment_intent, ...[total, amount_refunded, kept].map(pounds)];
      })
      .sort(),
  );
  expect(csv.find(({ Company }) => Company)).toMatchObject({
    Date: '2026-06-18',
    Revenue: 'One-off',
    Company: DETAILS.name,
    Invoice: invoiceOf(orderId).number,
    'PO number': 'PO-7',
    Kept: '5499.50',
  });
  expect(JSON.stringify(csv)).not.toContain(leaver.email);

  const { ledgers, isCounting } = await readBooks(world, admin);
  const [{ total, recurring, oneOff, byItem, byCompany, byCoach }] = ledgers;
  expect([isCounting, total.payments]).toEqual([false, 9]);
  expect(pounds(total.kept)).toBe(csv.reduce((sum, { Kept }) => sum + Number(Kept), 0).toFixed(2));
  expect([recurring.kept, oneOff.kept, total.refunded, total.disputed]).toEqual([
    59_400, 721_750, 50_050, 14_900,
  ]);
  const sold = {
    'Mind Path': 594,
    'A season of coaching': 1300,
    'Pruning lesson': 120,
    'The crew course': 298,
  };
  expect(namesAndSums(byItem)).toEqual({ ...sold, 'Company seats': 5499.5 });
  expect(namesAndSums(byCompany)).toEqual({ [DETAILS.name]: 5499.5 });
  expect(namesAndSums(byCoach)).toEqual({ 'The Grower': 1012, 'The Pruner': 1300, 'Company seats': 5499.5 });
  const listed = (await world.call('GET /api/admin/payments', { as: admin })).body.items;
  expect(listed.map(({ paidFor }) => paidFor).sort()).toEqual(csv.map(({ For }) => For).sort());
  expect(await doneBy(world, admin)).toContain('books.exported payments');
  expect((await world.call('POST /api/admin/books/export', { as: coach, body: {} })).status).toBe(403);
});

test('a period is in the business’s own days, and each currency has books of its own', async () => {
  const { world, admin, sell, pay } = await newCompany();
  world.clock.set('2026-06-30T23:30+01:00');
  await pay(await sell());
  world.clock.set('2026-07-01T00:30+01:00');
  world.dependencies.catalogue.pricing.currency = 'jpy';
  await pay(await sell({ price: '90,000' }));

  const sumsIn = async (period) => [
    (await readBooks(world, admin, period)).ledgers.map(({ currency, total }) => `${total.kept} ${currency}`),
    (await readCsv(world, admin, period)).map(({ Kept, Currency }) => `${Kept} ${Currency}`),
  ];
  expect(await sumsIn({ from: '2026-06-30', to: '2026-06-30' })).toEqual([
    ['0 jpy', '600000 gbp'],
    ['6000.00 GBP'],
  ]);
  expect(await sumsIn({ from: '2026-07-01', to: '2026-07-31' })).toEqual([['90000 jpy'], ['90000 JPY']]);
  expect(
    (await readBooks(world, admin, { from: '2026-07-02', to: '2026-07-01' })).error.fields,
  ).toHaveProperty('to');
});

test('payments from before there were books are counted, once', async () => {
  const { world, admin, sell, pay } = await newCompany();
  await pay(await sell());
  const { ledgers } = await readBooks(world, admin);
  for (const collection of [bookEntries, bookMonths, formats])
    await world.db.recursiveDelete(collection.in(world.db));
  expect((await readBooks(world, admin)).isCounting).toBe(true);
  world.clock.advanceDays(1);
  await world.settle();
  expect(await readBooks(world, admin)).toMatchObject({ ledgers, isCounting: false });
});
