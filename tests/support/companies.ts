import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { localDate } from '#domain/time/calendar.ts';
import { members } from '#platform/people.ts';
import { newBillingWorld } from './billing-world.ts';
import { linkIn } from './mail-links.ts';
import { uniqueEmail } from './stack.ts';

export const DETAILS = {
  name: 'Sample Cider Ltd',
  address: '1 Sample Lane',
  city: 'Hereford',
  postalCode: 'HR1 1AA',
  country: 'GB',
  taxId: 'GB123456789',
};

/** Two sessions for each of three seats, for a year from today, on credit. */
export function saleIn({ clock, dependencies }, changes) {
  const startsOn = localDate(clock.now(), dependencies.catalogue.site.timeZone);
  const terms = { plan: 'heart', seats: 3, sessions: 2, sharing: 'each', months: 12 };
  return { ...terms, startsOn, price: '6,000', payBy: 'invoice', ...changes };
}

/** A member who has proved their address. */
export async function newProved(world, member) {
  const as = member ?? (await world.newMember());
  await world.dependencies.auth.updateUser(as.id, { emailVerified: true });
  await members.in(world.db).doc(as.id).update({ emailVerified: true });
  return as;
}

/**
 * A company with a sponsor, which has bought nothing yet. In a request, `~` stands for the company's address: the
 * console's in `asStaff`, and the sponsor's in `asSponsor`.
 */
export async function newCompany({ world, admin, ...details } = {}) {
  world ??= await newBillingWorld();
  admin ??= await world.newStaff();
  const [id, billingEmail, sponsor] = [randomUUID(), uniqueEmail('accounts'), await newProved(world)];
  const asStaff = (request, body, as = admin) =>
    world.call(request.replace('~', `/api/admin/companies/${id}`), { as, body });
  const asSponsor = (request, body, as = sponsor) =>
    world.call(request.replace('~', `/api/sponsor/companies/${id}`), { as, body });
  expect((await asStaff('PUT ~', { ...DETAILS, billingEmail, ...details })).body).toEqual({});
  expect((await asStaff('POST ~/sponsors', { name: sponsor.name, email: sponsor.email })).body).toEqual({});

  const invoiceOf = (orderId) =>
    world.stripe.state.invoices.find(({ metadata }) => metadata?.order_id === orderId);
  const people = async () => (await asSponsor('GET ~/seats')).body.items;

  async function sell(changes) {
    const orderId = randomUUID();
    expect((await asStaff(`PUT ~/orders/${orderId}`, saleIn(world, changes))).body).toEqual({
      isIssued: true,
    });
    await world.settle();
    return orderId;
  }

  async function pay(orderId) {
    await world.submit(invoiceOf(orderId).hosted_invoice_url, { card: 'good' });
    await world.settle();
  }

  /** From the last invitation that the address was sent. */
  async function tokenFor(email) {
    const invitations = (await world.mailTo(email)).filter(({ subject }) => subject.includes('has a seat'));
    return linkIn(invitations.at(-1), '/seat').hash.slice(1);
  }

  const invite = (orderId, ...lines) =>
    asSponsor('POST ~/invitations', { orderId, people: lines.join('\n') });
  const answer = (how, token, more) =>
    world.call(`POST /api/seat-invitations/${how}`, { body: { token, ...more } });
  const rowOf = async (address) => (await people()).find(({ email }) => email === address);

  /** Invites a member, who accepts. Gives them with their `seatId`. */
  async function seat(orderId, member) {
    const as = await newProved(world, member);
    expect((await invite(orderId, as.email)).body).toMatchObject({ invited: 1 });
    expect((await answer('accept', await tokenFor(as.email))).body).toEqual({});
    await world.settle();
    return { ...as, seatId: (await rowOf(as.email)).id };
  }

  const view = async () => (await asSponsor('GET ~')).body;
  const reads = { view, people, rowOf, invoiceOf, tokenFor };
  return {
    world,
    admin,
    id,
    billingEmail,
    sponsor,
    asStaff,
    asSponsor,
    sell,
    pay,
    invite,
    answer,
    seat,
    ...reads,
  };
}

export const membershipOf = async (world, as) =>
  (await world.call('GET /api/settings', { as })).body.membership;
