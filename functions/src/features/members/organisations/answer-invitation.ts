import type { UserRecord } from 'firebase-admin/auth';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { lastMoment, isOpen } from '#domain/members/organisations/order.ts';
import { line } from '#domain/text/fields.ts';
import { isTimeZone, localDate } from '#domain/time/calendar.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { requireGoodStanding } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members, staff } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { accountAt, userAt } from '../account/account-at.ts';
import { ifNoUser } from '../account/auth-user.ts';
import { rereadMember } from '../account/change-access.ts';
import { linkToken } from '../account/email-links.ts';
import { passwordField, reclaimAccount } from '../account/password.ts';
import {
  companies,
  companyOrders,
  companySeats,
  readAll,
  readOne,
  type Order,
  type Seat,
  seatsOf,
} from './collections.ts';
import { tendSeat } from './tend-seat.ts';
import { vacate } from './vacate.ts';

/** Room for a large office that was invited all at once. */
const LIMIT = { ...FORM_LIMIT, requests: 600 };

async function requireInvitation(
  { db, clock }: Dependencies,
  token: string,
  transaction?: Transaction,
): Promise<{ seat: Seat; order: Order }> {
  const [seat] = await readAll(
    companySeats.in(db).where('link.tokenHash', '==', hashId(token)).limit(1),
    transaction,
  );
  if (!seat?.link || seat.link.expiresAt <= clock.now()) {
    const message =
      'This invitation has been used, withdrawn or replaced, or has expired. If you took the seat, sign in. If not, ask your company for a new one.';
    throw new ApiError('not_found', message);
  }
  const order = await readOne(companyOrders.in(db).doc(seat.orderId), 'order', transaction);
  if (!isOpen(order, clock.now()))
    throw new ApiError('conflict', 'This seat is no longer open. Please ask your company.');
  return { seat, order };
}

/** Whoever made an account and never proved its address may be a stranger, so it is taken over as a new one is. */
const canSignIn = (user?: UserRecord): boolean =>
  Boolean(user?.emailVerified && user.providerData.length > 0);

/** It is a POST only to keep the token out of addresses, which are logged. */
export const checkSeat = defineRoute({
  endpoint: 'POST /api/seat-invitations/check',
  summary: 'What an invitation offers. This changes nothing',
  access: 'public',
  limit: LIMIT,
  body: z.object({ token: linkToken }),
  reply: z.object({
    company: z.string(),
    name: z.string(),
    email: z.string(),
    planName: z.string(),
    sessions: z.int(),
    hasPool: z.boolean(),
    /** Null if it has begun. */
    startsOn: z.string().nullable(),
    lastDay: z.string(),
    needsPassword: z.boolean(),
  }),
  async handle(dependencies, { body }) {
    const { db, auth, clock, catalogue } = dependencies;
    const { seat, order } = await requireInvitation(dependencies, body.token);
    const dayOf = (moment: Date): string => localDate(moment, catalogue.site.timeZone);
    return {
      ...seat,
      company: (await readOne(companies.in(db).doc(seat.companyId), 'company')).name,
      planName: findPlan(catalogue.pricing, order.plan).name,
      hasPool: order.sharing === 'pool' && order.sessions > 0,
      startsOn: order.startsAt > clock.now() ? dayOf(order.startsAt) : null,
      lastDay: dayOf(lastMoment(order.endsAt)),
      needsPassword: !canSignIn(await auth.getUserByEmail(seat.email).catch(ifNoUser)),
    };
  },
});

const answerSchema = z.object({
  token: linkToken,
  name: line('Full name').default(''),
  password: passwordField.default(''),
  timeZone: line('Time zone').default(''),
});

/** The link proves the address, so this gives the member who has it, made or taken over if need be. */
async function memberFor(
  dependencies: Dependencies,
  email: string,
  answer: z.output<typeof answerSchema>,
): Promise<string> {
  const { db, auth } = dependencies;
  const { name, password, timeZone } = answer;
  const person = { name, email, ...(isTimeZone(timeZone) && { timeZone }) };
  const known = await auth.getUserByEmail(email).catch(ifNoUser);
  if (
    known &&
    (await staff.in(db).doc(known.uid).get()).exists &&
    !(await members.in(db).doc(known.uid).get()).exists
  )
    throw new ApiError(
      'conflict',
      'This address belongs to somebody on our staff. Ask your company to invite another.',
    );
  if (!canSignIn(known)) {
    const fields = {
      ...(!name && { name: 'Full name is required' }),
      ...(password.length < LIMITS.memberPassword && {
        password: `Password must be at least ${LIMITS.memberPassword} characters`,
      }),
    };
    if (Object.keys(fields).length > 0)
      throw new ApiError('invalid', Object.values(fields).join('. '), fields);
    await reclaimAccount(dependencies, await userAt(dependencies, person), email, password);
  }
  const account = await accountAt(
    dependencies,
    { ...person, name: name || (known?.displayName ?? '') },
    'system',
  );
  if (!account)
    throw new ApiError(
      'conflict',
      'The account at this address is being deleted. Please try again in a few minutes.',
    );
  return account.id;
}

export function takeSeat(
  dependencies: Dependencies,
  memberId: string,
  find: (transaction: Transaction) => Promise<Seat>,
): Promise<void> {
  const { db } = dependencies;
  return db.runTransaction(async (transaction) => {
    const seat = await find(transaction);
    requireGoodStanding(await rereadMember(dependencies, transaction, memberId));
    const held = await readAll(seatsOf(db, memberId), transaction);
    if (held.some(({ companyId }) => companyId === seat.companyId))
      throw new ApiError(
        'conflict',
        'You already have a seat from this company. Leave it in Settings to take this one.',
      );
    await tendSeat(dependencies, transaction, seat, { memberId, link: null });
    audit(dependencies, transaction, {
      actor: memberId,
      action: 'company.seat-taken',
      subject: companyOrders.in(db).doc(seat.orderId).path,
    });
  }, CONTENDED);
}

export const acceptSeat = defineRoute({
  endpoint: 'POST /api/seat-invitations/accept',
  summary: 'Take a seat, on the account at the invited address or on a new one',
  access: 'public',
  limit: LIMIT,
  body: answerSchema,
  reply: done,
  async handle(dependencies, { body }) {
    const { seat } = await requireInvitation(dependencies, body.token);
    const memberId = await memberFor(dependencies, seat.email, body);
    await takeSeat(
      dependencies,
      memberId,
      async (transaction) => (await requireInvitation(dependencies, body.token, transaction)).seat,
    );
    return {};
  },
});

export const declineSeat = defineRoute({
  endpoint: 'POST /api/seat-invitations/decline',
  summary: 'Turn a seat down, which frees it',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ token: linkToken }),
  reply: done,
  handle: (dependencies, { body }) =>
    dependencies.db.runTransaction(async (transaction) => {
      const { seat } = await requireInvitation(dependencies, body.token, transaction);
      await vacate(dependencies, transaction, seat, { actor: 'visitor' });
      return {};
    }, CONTENDED),
});
