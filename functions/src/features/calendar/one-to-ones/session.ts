import type { Firestore, Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { invite, withdraw } from '../agenda/places.ts';
import { sendAgendaNews } from '../agenda/tell-members.ts';
import { bookings, type Booking } from '../booking/collections.ts';
import { reminderTime, tellHost, titleOf, type Change } from '../booking/letters.ts';
import { holdCells } from '../booking/slots.ts';

/** Those that stand. */
export function sessionsOf(db: Firestore, memberId: string): Query<Booking> {
  return bookings.in(db).where('memberId', '==', memberId).where('status', '==', 'booked');
}

/** Without its topic, if the member wrote that for an earlier coach. */
export function asToldToCoach<Session extends Pick<Booking, 'topic' | 'createdAt'>>(
  member: Pick<Member, 'coachSince'>,
  session: Session,
): Session {
  return reachesCoach(member, session.createdAt) ? session : { ...session, topic: '' };
}

function appointmentOf(dependencies: Dependencies, id: string, session: Booking): Appointment {
  const { sequence, start, end, meetingUrl: place } = session;
  const title = titleOf(dependencies, session);
  // Whatever their plan has since become, a member with any plan keeps the sessions that they booked.
  return {
    uid: `session-${id}`,
    type: 'session',
    title,
    sequence,
    start,
    end,
    weeklyIn: null,
    place,
    href: paths.sessions,
    needs: 'practice',
  };
}

export const remindOfSession = defineJob({
  name: 'remind-of-session',
  payload: z.object({ id: z.string(), sequence: z.int() }),
  async run(dependencies, { id, sequence }, jobId) {
    const session = (await bookings.in(dependencies.db).doc(id).get()).data();
    if (session?.sequence !== sequence || !session.memberId) return;
    const appointment = appointmentOf(dependencies, id, session);
    const news = {
      purpose: 'remind' as const,
      subject: `Your ${appointment.title.toLowerCase()} is coming up`,
      text: 'Your one-page brief is ready to look over. Your coach sees it only if you approve it.',
    };
    await sendAgendaNews.run(dependencies, { memberIds: [session.memberId], appointment, news }, jobId);
  },
});

const NEWS: Record<Change, string> = {
  booked: 'is booked',
  moved: 'has moved',
  cancelled: spell`is cancelled`,
};

/**
 * Stores a member's session as it now is, with its time in the diary, and tells both sides. It reads first.
 * `why` explains a change that the member did not make.
 */
export async function storeSession(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: Booking | undefined,
  session: Booking & { memberId: string },
  why?: string,
): Promise<void> {
  const { db, clock, linkTo } = dependencies;
  const change = session.status === 'cancelled' ? 'cancelled' : before ? 'moved' : 'booked';
  const member = (await transaction.get(members.in(db).doc(session.memberId))).data();
  holdCells(dependencies, transaction, { from: before, to: change === 'cancelled' ? undefined : session });
  transaction.set(bookings.in(db).doc(id), session);

  const appointment = appointmentOf(dependencies, id, session);
  const isSameTime = change === 'moved' && before?.start.getTime() === session.start.getTime();
  const subject = `Your ${appointment.title.toLowerCase()} ${isSameTime ? 'has a new host' : NEWS[change]}`;
  if (change === 'cancelled') {
    withdraw(dependencies, transaction, [session.memberId], appointment, {
      subject,
      isOwnDoing: why === undefined,
      text: `${why ?? ''} It does not count against your allowance.`.trim(),
    });
  } else {
    invite(dependencies, transaction, [session.memberId], appointment, {
      subject,
      isOwnDoing: why === undefined,
      text: `${why ?? ''} Join from somewhere that you can speak freely.`.trim(),
    });
    const remindAt = reminderTime(session.start, clock.now());
    if (remindAt)
      enqueue(dependencies, transaction, remindOfSession, { id, sequence: session.sequence }, remindAt);
  }
  const isHandedOver = before !== undefined && before.hostId !== session.hostId;
  if (isHandedOver) {
    const left = { ...before, status: 'cancelled' as const, sequence: session.sequence };
    await tellHost(dependencies, transaction, id, left, 'cancelled');
  }
  const told = member && session.kind === 'coaching' ? asToldToCoach(member, session) : session;
  await tellHost(dependencies, transaction, id, told, isHandedOver ? 'booked' : change, {
    label: 'Open their page',
    url: linkTo(paths.adminClient(session.memberId)),
  });
}
