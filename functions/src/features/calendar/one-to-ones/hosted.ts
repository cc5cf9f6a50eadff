import type { Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { noteAttendance, readLot } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { CONTENDED, idParams, readEach, requireFound } from '#platform/store/records.ts';
import { attendanceSchema, bookings, OWNER, type Booking } from '../booking/collections.ts';
import { hostIdOf } from '../booking/hours.ts';
import { titleOf } from '../booking/letters.ts';
import { cancelSession } from './cancel.ts';

const NEXT_SHOWN = 8;
const UNMARKED_SHOWN = 5;

export const diaryRow = z.object({
  id: z.string(),
  memberId: z.string().nullable(),
  /** A type's host may not be the member's coach, and then has no page of theirs to open. */
  isClient: z.boolean(),
  name: z.string(),
  title: z.string(),
  start: z.date(),
  meetingUrl: z.string(),
});

async function asRows(
  dependencies: Dependencies,
  host: StaffMember,
  sessions: (Booking & { id: string })[],
): Promise<z.input<typeof diaryRow>[]> {
  const { db } = dependencies;
  const ids = new Set(sessions.flatMap(({ memberId }) => memberId ?? []));
  const people = await readEach(
    db,
    [...ids].map((id) => members.in(db).doc(id)),
  );
  return sessions.map((session) => ({
    ...session,
    title: titleOf(dependencies, session),
    isClient: people.some(
      ({ id, coachId }) => id === session.memberId && (coachId ?? OWNER) === hostIdOf(host),
    ),
  }));
}

/** The next sessions in the diary of one member of staff, visitors' included. */
export async function readDiaryOf(
  dependencies: Dependencies,
  host: StaffMember,
): Promise<z.input<typeof diaryRow>[]> {
  const { db, clock } = dependencies;
  const coming = bookings.in(db).where('status', '==', 'booked').where('end', '>', clock.now());
  const { docs } = await coming.where('hostId', '==', hostIdOf(host)).limit(NEXT_SHOWN).get();
  return asRows(
    dependencies,
    host,
    docs.map((one) => ({ ...one.data(), id: one.id })),
  );
}

export const listUnmarked = defineRoute({
  endpoint: 'GET /api/admin/sessions/unmarked',
  summary: 'The caller’s sessions that have begun and are not marked attended or missed, the latest first',
  access: 'coach',
  query: pageQuery.pick({ cursor: true }),
  reply: pageOf(diaryRow),
  async handle(dependencies, { caller, query: { cursor } }) {
    const unmarked: Query<Booking> = bookings
      .in(dependencies.db)
      .where('hostId', '==', hostIdOf(caller))
      .where('isUnmarked', '==', true)
      .where('start', '<=', dependencies.clock.now());
    const page = await readPage(unmarked, 'start', { cursor, limit: UNMARKED_SHOWN });
    return { ...page, items: await asRows(dependencies, caller, page.items) };
  },
});

/** A member's session, for its host or the member's own coach. To other staff there is no such session. */
async function requireHosted(
  { db }: Dependencies,
  transaction: Transaction,
  caller: StaffMember,
  id: string,
): Promise<Booking & { memberId: string }> {
  const session = (await transaction.get(bookings.in(db).doc(id))).data();
  const memberId = session?.memberId;
  const member = memberId ? (await transaction.get(members.in(db).doc(memberId))).data() : undefined;
  const isTheirs = member && [session?.hostId, member.coachId ?? OWNER].includes(hostIdOf(caller));
  return requireFound(
    session && memberId && isTheirs ? { ...session, memberId } : undefined,
    'session of yours',
  );
}

export const markAttendance = defineRoute({
  endpoint: 'PUT /api/admin/sessions/{id}/attendance',
  summary: 'Say whether a member came to a session. Either way it stays spent',
  access: 'coach',
  params: idParams,
  body: z.object({ attendance: attendanceSchema }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { attendance } }) {
    const { db, clock } = dependencies;
    await db.runTransaction(async (transaction) => {
      const session = await requireHosted(dependencies, transaction, caller, id);
      if (session.status !== 'booked') throw new ApiError('conflict', 'This session did not take place.');
      if (session.start > clock.now()) throw new ApiError('conflict', 'This session has not begun yet.');
      if (session.attendance === attendance) return;
      const lot = session.lotId && (await readLot(dependencies, transaction, session.lotId));
      const member = (await transaction.get(members.in(db).doc(session.memberId))).data();
      transaction.set(bookings.in(db).doc(id), { ...session, attendance });
      if (member?.engaged.isOpen) announce(dependencies, transaction, 'sessionsChanged', session.memberId);
      if (lot) noteAttendance(dependencies, transaction, id, { attendance });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'client.attendance-marked',
        subject: members.in(db).doc(session.memberId).path,
        details: { attendance: attendance ?? 'unmarked' },
      });
    });
    return {};
  },
});

export const cancelHosted = defineRoute({
  endpoint: 'POST /api/admin/sessions/{id}/cancel',
  summary: 'Cancel a member’s session that the caller hosts, and tell them why',
  access: 'coach',
  params: idParams,
  body: z.object({ reason: paragraphs('The reason') }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db } = dependencies;
    await db.runTransaction(async (transaction) => {
      const { memberId } = await requireHosted(dependencies, transaction, caller, id);
      if (!(await cancelSession(dependencies, transaction, memberId, id, { why: body.reason }))) return;
      const subject = members.in(db).doc(memberId).path;
      audit(dependencies, transaction, { actor: caller.id, action: 'client.session-cancelled', subject });
    }, CONTENDED);
    return {};
  },
});
