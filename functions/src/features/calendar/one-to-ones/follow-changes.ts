import type { Query, Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import { mayCoach } from '#domain/members/staff/roles.ts';
import { readLot, rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members, staff } from '#platform/people.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { bookings, type Booking } from '../booking/collections.ts';
import { explainClash } from '../booking/slots.ts';
import { cancelSession } from './cancel.ts';
import { hostsFor, requirePlace, typeOfSession } from './hosts.ts';
import { sessionsOf, storeSession } from './session.ts';

type Session = Booking & { id: string; memberId: string };

/** Members' sessions that have not begun, the latest first. */
async function toCome({ clock }: Dependencies, among: Query<Booking>): Promise<Session[]> {
  const { docs } = await among.where('start', '>', clock.now()).orderBy('start', 'desc').get();
  return docs.flatMap((one) => {
    const { memberId, ...session } = one.data();
    return memberId ? { ...session, memberId, id: one.id } : [];
  });
}

async function callOff(
  dependencies: Dependencies,
  { id, memberId }: Session,
  why: string,
  isCalledFor?: (transaction: Transaction) => Promise<boolean>,
): Promise<void> {
  await dependencies.db.runTransaction(async (transaction) => {
    if (!isCalledFor || (await isCalledFor(transaction)))
      await cancelSession(dependencies, transaction, memberId, id, { why });
  }, CONTENDED);
}

export async function cancelIfSuspended(dependencies: Dependencies, member: Member): Promise<void> {
  if (!member.suspended) return;
  for (const session of await toCome(dependencies, sessionsOf(dependencies.db, member.id)))
    await callOff(dependencies, session, 'Your account is suspended.');
}

/** After a refund: the furthest sessions go, until the lot covers the rest. */
export async function cancelUnpaid(dependencies: Dependencies, lotId: string): Promise<void> {
  const paidFor = bookings.in(dependencies.db).where('lotId', '==', lotId).where('status', '==', 'booked');
  for (const session of await toCome(dependencies, paidFor)) {
    await callOff(
      dependencies,
      session,
      'The credit that paid for it has been taken back.',
      async (transaction) => {
        const lot = await readLot(dependencies, transaction, lotId);
        return lot !== undefined && lot.used > lot.total;
      },
    );
  }
}

/** A company's pool pays only for those who have one of its seats. */
export async function cancelOnLostPools(dependencies: Dependencies, { id }: Member): Promise<void> {
  for (const session of await toCome(dependencies, sessionsOf(dependencies.db, id))) {
    const { lotId } = session;
    if (!lotId) continue;
    await callOff(
      dependencies,
      session,
      'Your company paid for it, and your seat has ended.',
      async (transaction) => {
        const { grants } = await rereadMember(dependencies, transaction, id);
        const holderId = (await readLot(dependencies, transaction, lotId))?.holderId ?? id;
        return (
          holderId !== id &&
          liveGrants(grants, dependencies.clock.now()).every(({ origin }) => origin !== holderId)
        );
      },
    );
  }
}

/** A session whose host can no longer take it keeps its time with one who can and is free, and is otherwise cancelled. */
async function passOn(
  dependencies: Dependencies,
  member: Pick<Member, 'coachId'>,
  held: Session,
  whyNot: (newHost: string) => string,
): Promise<void> {
  const { db } = dependencies;
  const { id, memberId } = held;
  const type = typeOfSession(dependencies, held);
  const offers = await hostsFor(dependencies, type, member);
  if (offers.some(({ hostId }) => hostId === held.hostId)) return;
  try {
    const place = await requirePlace(dependencies, type, offers, held.start.toISOString());
    const why = `It is now with ${offers.find(({ hostId }) => hostId === place.hostId)?.name}, at the same time.`;
    await db
      .runTransaction(async (transaction) => {
        const before = (await transaction.get(bookings.in(db).doc(id))).data();
        if (before?.sequence !== held.sequence) return;
        const session = { ...before, ...place, memberId, sequence: before.sequence + 1 };
        await storeSession(dependencies, transaction, id, before, session, { why });
      })
      .catch(explainClash);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'conflict')) throw error;
    await callOff(dependencies, held, `${whyNot(offers[0]?.name ?? '')} Please book another time.`);
  }
}

export async function passToNewCoach(dependencies: Dependencies, member: Member): Promise<void> {
  for (const session of await toCome(dependencies, sessionsOf(dependencies.db, member.id)))
    if (session.kind === 'coaching' && session.hostName === null)
      await passOn(
        dependencies,
        member,
        session,
        (name) => `${name} is now your coach, and is not free then.`,
      );
}

/** For somebody who can no longer coach: the sessions that they had as a type's host, whoever's clients those are. */
export async function releaseHost(dependencies: Dependencies, hostId: string): Promise<void> {
  const { db, clock } = dependencies;
  if (mayCoach((await staff.in(db).doc(hostId).get()).data())) return;
  const theirs = bookings.in(db).where('status', '==', 'booked').where('hostId', '==', hostId);
  for (const one of (await theirs.where('end', '>', clock.now()).get()).docs) {
    const { memberId, ...session } = one.data();
    if (!memberId || session.hostName === null || session.start <= clock.now()) continue;
    const member = (await members.in(db).doc(memberId).get()).data();
    const whyNot = (): string => `${session.hostName} can no longer take it, and nobody else is free then.`;
    if (member) await passOn(dependencies, member, { ...session, memberId, id: one.id }, whyNot);
  }
}
