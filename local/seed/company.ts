import { randomUUID } from 'node:crypto';
import { featuredPlan, monthlyCost } from '#domain/members/billing/plans.ts';
import type { ReportWords } from '#domain/members/organisations/report-words.ts';
import { usualPlan } from '#domain/members/organisations/sale.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { decimalsOf, inMainUnit } from '#domain/money/money.ts';
import { addDays, localDate } from '#domain/time/calendar.ts';
import { OWNER } from '#functions/features/calendar/booking/collections.ts';
import { freeSlots } from '#functions/features/calendar/booking/slots.ts';
import { markAttendance } from '#functions/features/calendar/one-to-ones/hosted.ts';
import { bookMemberSession } from '#functions/features/calendar/one-to-ones/place-session.ts';
import { accountAt } from '#functions/features/members/account/account-at.ts';
import { takeSeat } from '#functions/features/members/organisations/answer-invitation.ts';
import { companySeats, readOne, seatIdOf } from '#functions/features/members/organisations/collections.ts';
import { saveCompany } from '#functions/features/members/organisations/edit-company.ts';
import { invitePeople } from '#functions/features/members/organisations/invite.ts';
import { nameSponsor } from '#functions/features/members/organisations/name-sponsor.ts';
import { sell } from '#functions/features/members/organisations/sell.ts';
import { showGoals } from '#functions/features/members/organisations/show-goals.ts';
import { syncOrder } from '#functions/features/members/organisations/sync-order.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireMember, type Identity } from '#platform/http/guards.ts';
import { operate } from '#platform/http/operate.ts';
import { members, staff } from '#platform/people.ts';
import { settle } from '../stripe/invoices.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { daysAgo } from './days-ago.ts';

const SEATS = 8;
const DAYS_IN = 30;
const PAID_DAYS_AGO = 18;
const SEATED: { first: string; marks: ('attended' | 'missed')[]; report?: ReportWords }[] = [
  { first: 'Noor', marks: [] },
  { first: 'Elias', marks: [] },
  { first: 'Tomasz', marks: ['missed'] },
  { first: 'Yuki', marks: ['attended'] },
  {
    first: 'Imani',
    marks: ['attended', 'attended'],
    report: {
      goals: 'Sample: hand the weekly report to my team by spring.',
      progress:
        'Sample: two of the team now write it in turn, and I only read it. Next is the Monday meeting.',
    },
  },
];
const INVITED = 'Farid';

const person = (first: string): { name: string; email: string } => ({
  name: `${first} Sample`,
  email: `${first.toLowerCase()}@sample-works.example`,
});

/** Somebody accepts their invitation, and has a session each week for as long as they have marks. */
async function seedHolder(
  dependencies: Dependencies,
  owner: StaffMember,
  companyId: string,
  { first, marks, report }: (typeof SEATED)[number],
): Promise<void> {
  const { db, auth } = dependencies;
  const [holder, then] = [person(first), daysAgo(dependencies, DAYS_IN - 1)];
  const { uid: id } = await auth.createUser({
    email: holder.email,
    displayName: holder.name,
    emailVerified: true,
  });
  await accountAt(then, holder, 'system');
  const seat = companySeats.in(db).doc(seatIdOf(companyId, holder.email));
  await takeSeat(then, id, (transaction) => readOne(seat, 'seat', transaction));
  const member = await readOne(members.in(db).doc(id), 'member');
  if (report) await operate(then, member, showGoals, { params: { id: seat.id }, body: report });

  for (const [week, attendance] of marks.entries()) {
    const ago = daysAgo(dependencies, DAYS_IN - 2 - 7 * week);
    const [slot] = await freeSlots(ago, { hostId: OWNER, length: 'memberMinutes' });
    if (!slot || slot.start > dependencies.clock.now()) return;
    const sessionId = randomUUID();
    await bookMemberSession(ago, member, sessionId, {
      kind: 'coaching',
      start: slot.start.toISOString(),
      topic: '',
    });
    const marking = { caller: owner, params: { id: sessionId }, body: { attendance } };
    await markAttendance.handle(dependencies, marking as Parameters<typeof markAttendance.handle>[1]);
  }
}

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

  const aMonth = Math.round(
    inMainUnit(
      monthlyCost(featuredPlan(pricing)) || 100 * 10 ** decimalsOf(pricing.currency),
      pricing.currency,
    ),
  );
  const today = localDate(clock.now(), site.timeZone);
  const terms = {
    plan: usualPlan(pricing),
    startsOn: addDays(today, -DAYS_IN),
    months: 12,
    payBy: 'invoice' as const,
  };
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
  if (invoice) settle(stripe, invoice, Math.floor(+daysAgo(dependencies, PAID_DAYS_AGO).clock.now() / 1000));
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

  const people = [...SEATED.map(({ first }) => first), INVITED]
    .map(person)
    .map(({ name, email }) => `${name} <${email}>`);
  await operate(
    daysAgo(dependencies, DAYS_IN - 1),
    await requireMember(dependencies, sponsor),
    invitePeople,
    {
      params: { id: companyId },
      body: { orderId, people: people.join('\n') },
    },
  );
  const owner = await readOne(staff.in(db).doc(ownerId), 'owner');
  for (const holder of SEATED) await seedHolder(dependencies, owner, companyId, holder);
}
