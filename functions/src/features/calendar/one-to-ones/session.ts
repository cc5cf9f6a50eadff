import type { Firestore, Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import { describeNotice, describeTerms, isLate } from '#domain/calendar/one-to-ones/notice.ts';
import { findSessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { invite, withdraw } from '../agenda/places.ts';
import { sendAgendaNews } from '../agenda/tell-members.ts';
import { bookings, OWNER, type Booking, type Hold } from '../booking/collections.ts';
import { reminderTime, tellHost, titleOf, type Change } from '../booking/letters.ts';
import { holdCells } from '../booking/slots.ts';

/** Those that stand. */
export function sessionsOf(db: Firestore, memberId: string): Query<Booking> {
  return bookings.in(db).where('memberId', '==', memberId).where('status', '==', 'booked');
}

/** The notice that was agreed, or today's if that is shorter. */
export function noticeFor({ catalogue }: Dependencies, session: Booking): number {
  const type = findSessionType(catalogue, session.type?.id ?? session.kind) ?? catalogue.diary;
  return Math.min(session.cancelNoticeHours, type.cancelNoticeHours);
}

/** Without its topic and answers, if the member wrote those for an earlier coach. */
export function asToldToCoach<Session extends Pick<Booking, 'topic' | 'answers' | 'createdAt'>>(
  member: Pick<Member, 'coachSince'>,
  session: Session,
): Session {
  return reachesCoach(member, session.createdAt) ? session : { ...session, topic: '', answers: [] };
}

function appointmentOf(dependencies: Dependencies, id: string, session: Booking): Appointment {
  const { sequence, start, end, meetingUrl: place } = session;
  const title = titleOf(dependencies, session);
  // Whatever their plan has since become, a member with any plan keeps the sessions that they booked. A credit needs no plan.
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
    needs: session.lotId ? null : 'practice',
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

function whatFollows(dependencies: Dependencies, session: Booking): string {
  const notice = noticeFor(dependencies, session);
  if (session.isSpent)
    return `That was less than ${describeNotice(notice)} before it, so the session is spent.`;
  if (session.status === 'cancelled')
    return session.lotId
      ? 'It does not count as a session taken.'
      : 'It does not count against your allowance.';
  const isBinding = isLate(session.start, notice, dependencies.clock.now());
  return [
    session.hostName && `Your host is ${session.hostName}.`,
    session.lotId && 'One of your credits pays for it.',
    'Join from somewhere that you can speak freely.',
    notice > 0 && describeTerms(notice, isBinding),
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * Stores a member's session as it now is, with its time in the diary, and tells both sides. It reads first.
 * `why` explains a change that the member did not make. `held` is the time that was kept for it while they paid.
 */
export async function storeSession(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: Booking | undefined,
  session: Booking & { memberId: string },
  { why, held }: { why?: string; held?: Hold } = {},
): Promise<void> {
  const { db, clock, linkTo } = dependencies;
  const change = session.status === 'cancelled' ? 'cancelled' : before ? 'moved' : 'booked';
  const member = (await transaction.get(members.in(db).doc(session.memberId))).data();
  holdCells(dependencies, transaction, {
    from: before ?? held,
    to: change === 'cancelled' ? undefined : session,
  });
  transaction.set(bookings.in(db).doc(id), session);
  if (member?.engaged.isOpen) announce(dependencies, transaction, 'sessionsChanged', session.memberId);

  const appointment = appointmentOf(dependencies, id, session);
  const isSameTime = change === 'moved' && before?.start.getTime() === session.start.getTime();
  const subject = `Your ${appointment.title.toLowerCase()} ${isSameTime ? 'has a new host' : NEWS[change]}`;
  const text = `${why ?? ''} ${whatFollows(dependencies, session)}`.trim();
  const words = { subject, text, isOwnDoing: why === undefined };
  if (change === 'cancelled') withdraw(dependencies, transaction, [session.memberId], appointment, words);
  else {
    invite(dependencies, transaction, [session.memberId], appointment, words);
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
  const action =
    (member?.coachId ?? OWNER) === session.hostId
      ? { label: 'Open their page', url: linkTo(paths.adminClient(session.memberId)) }
      : { label: 'Open your desk', url: linkTo(paths.adminClients) };
  await tellHost(dependencies, transaction, id, told, isHandedOver ? 'booked' : change, action);
}
