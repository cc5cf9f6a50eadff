import { expect, onTestFinished } from 'vitest';
import { billingAccounts } from '#functions/features/members/billing/collections.ts';
import { startStripeStandIn } from '#local/stripe/stand-in.ts';
import { setUpStripe } from '#providers/stripe/set-up.ts';
import { newClock, newWorld } from './world.ts';

/** A world with a Stripe stand-in of its own. Stripe's events wait until `settle` delivers them. */
export async function newBillingWorld({ clock = newClock(), ...options } = {}) {
  const stripe = await startStripeStandIn({ port: 0, clock });
  onTestFinished(() => stripe.close());
  const world = newWorld({ ...options, clock, stripe });
  await setUpStripe(world.dependencies.stripe, world.dependencies.catalogue.pricing);
  // The day's reconciliation is got out of the way, so that it cannot stand in for an event.
  await world.jobs.sweep();

  /** Presses a button on one of the stand-in's pages. */
  async function submit(url, form) {
    const reply = await fetch(url, { method: 'POST', body: new URLSearchParams(form), redirect: 'manual' });
    return { status: reply.status, text: await reply.text() };
  }

  async function settle() {
    await stripe.catchUp(world.api);
    await world.jobs.sweep();
  }

  async function checkout(as, body = { plan: 'mind', interval: 'month' }) {
    const reply = await world.call('POST /api/billing/checkout', { as, body });
    expect(reply.status).toBe(200);
    return reply.body.url;
  }

  /** A member whose trial is over, and who has just paid for a month of Mind Path. */
  async function newSubscriber(card = 'good') {
    const member = await world.newMember();
    clock.advanceDays(8);
    await submit(await checkout(member), { card });
    await world.call('POST /api/billing/refresh', { as: member });
    stripe.state.events.length = 0;
    await world.jobs.sweep();
    return member;
  }

  return {
    ...world,
    stripe,
    submit,
    settle,
    /** The stand-in's record of a member's latest subscription, and of its paid invoices. */
    async atStripe({ id }) {
      const { customerId } = (await billingAccounts.in(world.db).doc(id).get()).data();
      const subscription = stripe.state.subscriptions.findLast(({ customer }) => customer === customerId);
      return {
        subscription,
        paid: stripe.state.invoices.filter(({ customer, payment }) => customer === customerId && payment),
      };
    },
    checkout,
    newSubscriber,
    billing: async (as) => (await world.call('GET /api/billing', { as })).body,
    inPortal: async (as, form) =>
      submit((await world.call('POST /api/billing/portal', { as })).body.url, form),
    subjectsTo: async ({ email }) => (await world.mailTo(email)).map(({ subject }) => subject),
  };
}

/** The HTTP status of a write that every plan pays for. */
export async function tryToPractise(world, as) {
  const { today, activities } = (await world.call('GET /api/practice/today', { as })).body;
  const endpoint = `PATCH /api/practice/days/${today}/activities/${activities[0].id}`;
  return (await world.call(endpoint, { as, body: { completed: true } })).status;
}
