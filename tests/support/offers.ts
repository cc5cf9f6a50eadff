import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { chargesOf } from '#domain/members/offers/terms.ts';
import { hashId } from '#platform/hash.ts';
import { PASSWORD, signedInAgain, uniqueEmail } from './stack.ts';

/** Asks for a checkout at the quoted price: `as` a member, or else as a visitor. `wanted` is an offer's id or `{ private }`. */
export async function order(world, wanted, { as, payBy = 'once', ...more } = {}) {
  const what = typeof wanted === 'string' ? { offer: wanted } : wanted;
  const { body: quoted } = await world.call(`GET /api/quote?${new URLSearchParams(what)}`);
  const body = {
    token: randomUUID(),
    ...what,
    payBy,
    amount: quoted.error ? 0 : chargesOf(quoted, payBy).amount,
    ...(!as && { name: 'Łukasz Sample', email: uniqueEmail(), timeZone: 'Europe/London' }),
    ...more,
  };
  const reply = await world.call(as ? 'POST /api/account/purchases' : 'POST /api/purchases', { as, body });
  return { ...reply, url: reply.body.url, id: hashId(body.token), token: body.token, email: body.email };
}

export async function buy(world, wanted, { card = 'good', ...options } = {}) {
  const ordered = await order(world, wanted, options);
  expect(ordered.body.error).toBeUndefined();
  expect((await world.submit(ordered.url, { card })).status).toBe(303);
  await world.settle();
  return ordered;
}

/** A visitor who has paid, chosen a password and signed in. */
export async function newBuyer(world, wanted, options) {
  const { id, token, email } = await buy(world, wanted, options);
  const chosen = await world.call('POST /api/purchases/password', { body: { token, password: PASSWORD } });
  expect(chosen.body).toEqual({ email });
  const { uid } = await world.dependencies.auth.getUserByEmail(email);
  return { ...(await signedInAgain({ email, password: PASSWORD })), id: uid, purchaseId: id };
}

/** The stand-in's records of a purchase. */
export function saleAtStripe({ stripe: { state } }, id) {
  const session = state.sales.find(({ client_reference_id }) => client_reference_id === id);
  const invoices = state.invoices.filter(({ customer }) => customer === session.customer);
  return {
    session,
    invoices,
    paid: invoices.filter(({ payment }) => payment),
    subscription: state.subscriptions.find(({ id }) => id === session.subscription),
  };
}

export async function refundPart(world, admin, { payment }, amount) {
  const body = { amount, refundedBefore: payment.amount_refunded };
  const request = `POST /api/admin/payments/${payment.payment_intent}/refunds`;
  expect((await world.call(request, { as: admin, body })).body).toEqual({});
  await world.settle();
}

export async function tryLesson(world, as, course) {
  const [{ id }] = world.dependencies.catalogue.courses.find(({ id }) => id === course).lessons;
  return (await world.call(`GET /api/courses/${course}/lessons/${id}`, { as })).status;
}

export async function daysPass(world, days) {
  world.clock.advanceDays(days);
  await world.settle();
  await world.settle();
}
