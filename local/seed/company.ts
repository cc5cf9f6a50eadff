import { randomUUID } from 'node:crypto';
import { featuredPlan, monthlyCost } from '#domain/members/billing/plans.ts';
import { decimalsOf, inMainUnit } from '#domain/money/money.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { accountAt } from '#functions/features/members/account/account-at.ts';
import { takeSeat } from '#functions/features/members/organisations/answer-invitation.ts';
import { companySeats, readOne, seatIdOf } from '#functions/features/members/organisations/collections.ts';
import { saveCompany } from '#functions/features/members/organisations/edit-company.ts';
import { invitePeople } from '#functions/features/members/organisations/invite.ts';
import { nameSponsor } from '#functions/features/members/organisations/name-sponsor.ts';
import { sell } from '#functions/features/members/organisations/sell.ts';
import { syncOrder } from '#functions/features/members/organisations/sync-order.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireMember, type Identity } from '#platform/http/guards.ts';
import { operate } from '#platform/http/operate.ts';
import { settle } from '../stripe/invoices.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';

const SEATS = 6;
const SEATED = ['Imani', 'Tomasz', 'Yuki'];
const INVITED = ['Farid'];

const person = (first: string): { name: string; email: string } => ({
  name: `${first} Sample`,
  email: `${first.toLowerCase()}@sample-works.example`,
});

/** A company that has paid for a year of seats, most of them filled, and has yet to pay for a pool of sessions. */
export async function seedCompany(
  dependencies: Dependencies,
  stripe: StripeStandIn,
  ownerId: string,
  sponsor: Identity & { name: string },
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  const { pricing, site } = catalogue;
  const [companyId, orderId] = [randomUUID(), randomUUID()];
  await saveCompany(dependencies, ownerId, companyId, {
    name: 'Sample Works Ltd',
    billingEmail: 'accounts@sample-works.example',
    address: '1 Sample Street',
    city: 'London',
    postalCode: 'EC1A 1AA',
    country: 'GB',
    taxId: 'GB123456789',
  });
  await nameSponsor(dependencies, ownerId, companyId, sponsor);

  const plan = featuredPlan(pricing);
  const aMonth = Math.round(
    inMainUnit(monthlyCost(plan) || 100 * 10 ** decimalsOf(pricing.currency), pricing.currency),
  );
  const today = localDate(clock.now(), site.timeZone);
  const terms = { plan: plan.id, startsOn: today, months: 12, payBy: 'invoice' as const };
  await sell(
    dependencies,
    ownerId,
    { companyId, id: orderId },
    {
      ...terms,
      seats: SEATS,
      sessions: 4,
      sharing: 'each',
      price: SEATS * 6 * aMonth,
      poNumber: 'SAMPLE-1042',
    },
  );
  const invoice = stripe.state.invoices.at(-1);
  if (invoice) settle(stripe, invoice, stripe.now());
  await syncOrder(dependencies, orderId);
  await sell(
    dependencies,
    ownerId,
    { companyId, id: randomUUID() },
    {
      ...terms,
      seats: 0,
      sessions: 10,
      sharing: 'pool',
      price: 5 * aMonth,
      poNumber: 'SAMPLE-1077',
      dueOn: addDays(today, 60),
    },
  );

  const people = [...SEATED, ...INVITED].map(person).map(({ name, email }) => `${name} <${email}>`);
  await operate(dependencies, await requireMember(dependencies, sponsor), invitePeople, {
    params: { id: companyId },
    body: { orderId, people: people.join('\n') },
  });
  for (const holder of SEATED.map(person)) {
    await dependencies.auth.createUser({
      email: holder.email,
      displayName: holder.name,
      emailVerified: true,
    });
    const account = await accountAt(dependencies, holder, 'system');
    const seat = companySeats.in(db).doc(seatIdOf(companyId, holder.email));
    if (account)
      await takeSeat(dependencies, account.id, (transaction) => readOne(seat, 'seat', transaction));
  }
}
