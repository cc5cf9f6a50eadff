import { expect, test } from 'vitest';
import { newBillingWorld } from '../../support/billing-world.ts';
import { expectBooksToEqualStripes } from '../../support/books.ts';
import { withAdmin } from '../../support/console.ts';
import { newBuyer, order, refundPart, saleAtStripe } from '../../support/offers.ts';
import { newEvent, newPayer } from '../../support/programme.ts';

const TICKET = 'pruning-day';

async function withWorkshop(changes) {
  const world = await withAdmin(await newBillingWorld());
  const id = await newEvent(world, world.admin, { title: 'Pruning Workshop', ...changes });
  return {
    world,
    id,
    seated: async () => JSON.stringify(await world.read(`/events/${id}/attendees`)),
    refunded: (purchaseId) => saleAtStripe(world, purchaseId).paid[0].payment.amount_refunded,
  };
}

test('a ticket gives a seat and the meeting link at that event, and at no other', async () => {
  const { world, seated } = await withWorkshop();
  const other = await newEvent(world, world.admin, { meetingUrl: 'https://meet.example.com/other' });
  expect((await world.call(`GET /api/tickets/${TICKET}`)).body).toEqual({
    at: '2026-06-16T17:00:00.000Z',
    place: 'Online',
    problem: null,
  });
  const buyer = await newBuyer(world, TICKET);
  expect(await seated()).toContain(buyer.email);
  const seen = JSON.stringify((await world.call('GET /api/events', { as: buyer })).body);
  expect(seen).toContain('secret-room');
  expect(seen).not.toContain('meet.example.com/other');
  expect((await world.call(`PUT /api/events/${other}/registration`, { as: buyer })).status).toBe(402);
});

test('no ticket is sold with no date, or to a member whose plan has a seat', async () => {
  const world = await withAdmin(await newBillingWorld());
  expect((await order(world, TICKET)).body.error.message).toContain('No date');
  await newEvent(world, world.admin, { title: 'Pruning workshop' });
  expect((await order(world, TICKET, { as: await newPayer(world) })).body.error.message).toContain(
    'no ticket',
  );
});

test('of two who pay for the last seat, one has it and the other has their money back', async () => {
  const { world, seated, refunded } = await withWorkshop({ capacity: 1 });
  const orders = [await order(world, TICKET), await order(world, TICKET)];
  for (const { url } of orders) await world.submit(url, { card: 'good' });
  await world.settle();
  await world.settle();
  const going = await seated();
  expect(orders.map(({ id, email }) => [going.includes(email), refunded(id)]).sort()).toEqual([
    [false, 4500],
    [true, 0],
  ]);
  expect((await order(world, TICKET)).body.error.message).toContain('sold out');
  await expectBooksToEqualStripes(world);
});

test('calling the event off refunds its tickets', async () => {
  const { world, id, refunded } = await withWorkshop();
  const buyer = await newBuyer(world, TICKET);
  await world.act(`POST /events/${id}/cancel`, { reason: '', endSeries: true });
  await world.settle();
  expect(refunded(buyer.purchaseId)).toBe(4500);
  expect(await world.subjectsTo(buyer)).toContain('We have refunded £45');
});

test('a refunded ticket gives up its seat', async () => {
  const { world, seated } = await withWorkshop();
  const buyer = await newBuyer(world, TICKET);
  await refundPart(world, world.admin, saleAtStripe(world, buyer.purchaseId).paid[0], 45);
  await world.settle();
  expect(await seated()).not.toContain(buyer.email);
});
