import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { isOpen } from '#domain/members/organisations/order.ts';
import { emailAddress, line } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { requireEmailOn } from '#platform/mail/send-letter.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { CONTENDED, recordId } from '#platform/store/records.ts';
import {
  companyOrders,
  companyParams,
  companySeats,
  readOne,
  seatIdOf,
  type Order,
  type Seat,
} from './collections.ts';
import { newSeat } from './invite.ts';
import { requireSponsor } from './require-sponsor.ts';
import { tendSeatsJob } from './tend-jobs.ts';
import { tendSeat } from './tend-seat.ts';
import { vacate } from './vacate.ts';

const seatParams = companyParams.extend({ seatId: recordId });

async function changeSeat(
  dependencies: Dependencies,
  { caller, params }: { caller: { id: string }; params: z.output<typeof seatParams> },
  action: string,
  change: (transaction: Transaction, seat: Seat) => Promise<unknown>,
): Promise<Done> {
  const { db } = dependencies;
  await requireSponsor(dependencies, caller, params.id);
  const reference = companySeats.in(db).doc(params.seatId);
  await db.runTransaction(async (transaction) => {
    const seat = (await transaction.get(reference)).data();
    if (seat?.companyId !== params.id)
      throw new ApiError('not_found', 'This person is no longer on the list.');
    await change(transaction, { ...seat, id: reference.id });
    audit(dependencies, transaction, {
      actor: caller.id,
      action,
      subject: companyOrders.in(db).doc(seat.orderId).path,
    });
  }, CONTENDED);
  return {};
}

async function requireOpen(
  dependencies: Dependencies,
  transaction: Transaction,
  { orderId }: Seat,
): Promise<Order> {
  const { db, clock } = dependencies;
  requireEmailOn(dependencies);
  const order = await readOne(companyOrders.in(db).doc(orderId), 'order', transaction);
  if (!isOpen(order, clock.now())) throw new ApiError('conflict', 'This seat has ended.');
  return order;
}

export const removePerson = defineRoute({
  endpoint: 'DELETE /api/sponsor/companies/{id}/seats/{seatId}',
  summary: 'Free a seat, or withdraw an invitation. The person keeps their account',
  access: 'member',
  role: 'sponsor',
  params: seatParams,
  reply: done,
  handle: (dependencies, request) =>
    changeSeat(dependencies, request, 'company.person-removed', (transaction, seat) =>
      vacate(dependencies, transaction, seat, { actor: request.caller.id }),
    ),
});

export const reassignSeat = defineRoute({
  endpoint: 'POST /api/sponsor/companies/{id}/seats/{seatId}/reassign',
  summary: 'Offer a seat, with the sessions that are left on it, to somebody else',
  access: 'member',
  role: 'sponsor',
  limit: FORM_LIMIT,
  params: seatParams,
  body: z.object({ email: emailAddress, name: line('Name').default('') }),
  reply: done,
  handle: (dependencies, request) =>
    changeSeat(dependencies, request, 'company.seat-reassigned', async (transaction, seat) => {
      const { db, clock } = dependencies;
      const { caller, body } = request;
      const order = await requireOpen(dependencies, transaction, seat);
      const next = companySeats.in(db).doc(seatIdOf(seat.companyId, body.email));
      const message = 'This address is already on the list';
      if ((await transaction.get(next)).exists) throw new ApiError('conflict', message, { email: message });
      const left = await vacate(dependencies, transaction, seat, { actor: caller.id, isPassedOn: true });
      transaction.create(next, newSeat(order, body, left, clock.now()));
      enqueue(dependencies, transaction, tendSeatsJob, { seatIds: [next.id] });
    }),
});

export const resendInvitation = defineRoute({
  endpoint: 'POST /api/sponsor/companies/{id}/seats/{seatId}/resend',
  summary: 'Send an invitation again. Its earlier link stops working',
  access: 'member',
  role: 'sponsor',
  limit: FORM_LIMIT,
  params: seatParams,
  reply: done,
  handle: (dependencies, request) =>
    changeSeat(dependencies, request, 'company.invitation-resent', async (transaction, seat) => {
      await requireOpen(dependencies, transaction, seat);
      if (seat.memberId) throw new ApiError('conflict', 'They have already taken their seat.');
      if ((await tendSeat(dependencies, transaction, seat, { link: null })) === 'later')
        throw new ApiError(
          'rate_limited',
          'This address has had several invitations this hour. The last one still works.',
        );
    }),
});
