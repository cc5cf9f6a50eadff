import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import { lastMoment, accessEndsAt, isOpen, isOver, stageOf } from '#domain/members/organisations/order.ts';
import { emptySeat, fillSeat, freeSeats } from '#domain/members/organisations/places.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { claimRecipient } from '#platform/rate-limits/by-recipient.ts';
import { setGrants } from '../account/change-access.ts';
import { readLot, setCredits, type StoredLot } from '../credits/ledger.ts';
import {
  companies,
  companyOrders,
  companySeats,
  lotIdOf,
  readAll,
  readOne,
  type Company,
  type Order,
  type Seat,
} from './collections.ts';
import { invitationLetter, seatEndedLetter, seatOpenLetter } from './letters.ts';

const INVITATION_LASTS = 30 * DAY;

export interface Surroundings {
  company: Company;
  order: Order;
  member: Member | undefined;
  /** The member's credits from this seat. */
  lot: StoredLot | undefined;
}

export async function readSurroundings(
  dependencies: Dependencies,
  transaction: Transaction,
  seat: Seat,
): Promise<Surroundings> {
  const { db } = dependencies;
  const { companyId, orderId, memberId } = seat;
  const [company, order, holder] = await Promise.all([
    readOne(companies.in(db).doc(companyId), 'company', transaction),
    readOne(companyOrders.in(db).doc(orderId), 'order', transaction),
    memberId ? transaction.get(members.in(db).doc(memberId)) : undefined,
  ]);
  const member = holder?.data();
  const lot = holder && (await readLot(dependencies, transaction, lotIdOf(order, seat)));
  return { company, order, member: holder && member && { ...member, id: holder.id }, lot };
}

/** Gives the member what their order now gives, and says whether that is anything. */
function give(
  dependencies: Dependencies,
  transaction: Transaction,
  seat: Seat,
  { company, order, member, lot }: Surroundings & { member: Member },
  line: Order[],
): boolean {
  const now = dependencies.clock.now();
  const stage = stageOf(order, now);
  const isLive = stage === 'live';
  const grant = { source: 'seat' as const, name: company.name, plan: order.plan, opens: [] };
  const grants = isLive ? [{ ...grant, endsAt: lastMoment(accessEndsAt(order, line, now)) }] : [];
  setGrants(dependencies, transaction, member, company.id, grants, 'system');
  if (stage !== 'ended')
    setCredits(dependencies, transaction, lot, {
      id: lotIdOf(order, seat),
      holderId: member.id,
      memberId: member.id,
      name: `Your seat from ${company.name}`,
      sessionType: null,
      total: isLive ? seat.sessions : 0,
      expiresAt: lastMoment(order.endsAt),
      kind: 'given',
    });
  if (isLive !== seat.isOpen)
    queueLetter(
      dependencies,
      transaction,
      (isLive ? seatOpenLetter : seatEndedLetter)(dependencies, member, company),
    );
  return isLive;
}

/**
 * Brings a seat into line with its order: moves it on to a renewal, sends its invitation, and gives or ends the
 * member's plan and sessions. Doing so again changes nothing. It reads and then writes. `changes` are made first.
 * It gives `later` if the invitation must wait, because the address has had too many this hour.
 */
export async function tendSeat(
  dependencies: Dependencies,
  transaction: Transaction,
  stored: Seat,
  changes: Partial<Seat> = {},
): Promise<'done' | 'later'> {
  const { db, clock } = dependencies;
  const now = clock.now();
  const seat = { ...stored, ...changes };
  const around = await readSurroundings(dependencies, transaction, seat);
  const { company, member } = around;
  let { order, lot } = around;
  const line = await readAll(companyOrders.in(db).where('lineId', '==', seat.lineId), transaction);
  const [first] = line.filter((one) => isOpen(one, now)).sort((a, b) => +a.startsAt - +b.startsAt);
  const next = isOver(order, now) && first && freeSeats(first) > 0 ? first : undefined;

  const token = randomBytes(32).toString('base64url');
  const isUnsent = !seat.memberId && !seat.link && isOpen(next ?? order, now);
  const claim = { email: seat.email, purpose: 'seat', window: HOUR, version: token };
  const maySend = isUnsent && (await claimRecipient(dependencies, transaction, claim));

  if (next) {
    const filled = fillSeat(next);
    transaction.set(
      companyOrders.in(db).doc(order.id),
      emptySeat(order, Math.max(0, seat.sessions - (lot?.used ?? 0))),
    );
    transaction.set(companyOrders.in(db).doc(next.id), filled.order);
    if (member && lot && stageOf(order, now) === 'closed')
      setCredits(dependencies, transaction, lot, { ...lot, memberId: member.id, total: 0 });
    Object.assign(seat, { orderId: next.id, sessions: filled.sessions });
    [order, lot] = [filled.order, undefined];
  }
  if (maySend) {
    seat.link = { tokenHash: hashId(token), expiresAt: after(now, INVITATION_LASTS) };
    queueLetter(
      dependencies,
      transaction,
      invitationLetter(dependencies, company, { ...seat, ...seat.link, token }),
    );
  }
  if (member) seat.isOpen = give(dependencies, transaction, seat, { company, order, member, lot }, line);
  if (!isDeepStrictEqual(seat, stored)) transaction.set(companySeats.in(db).doc(seat.id), seat);
  return isUnsent && !maySend ? 'later' : 'done';
}
