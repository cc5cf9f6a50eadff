import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { SESSION_KINDS } from '#domain/calendar/one-to-ones/allowance.ts';
import { requireAnswers, sentAnswers } from '#domain/calendar/one-to-ones/answers.ts';
import { describeNotice, isLate } from '#domain/calendar/one-to-ones/notice.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { formatDay } from '#domain/time/format.ts';
import {
  noteActivity,
  noteAttendance,
  readLot,
  rereadMember,
  useCredit,
} from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import { requireReadyToBook } from '#platform/before-booking.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireBenefit } from '#platform/http/guards.ts';
import { members } from '#platform/people.ts';
import { CONTENDED, requireFound } from '#platform/store/records.ts';
import { slotStart } from '../booking/booking-form.ts';
import { bookings, type Booking } from '../booking/collections.ts';
import { explainClash } from '../booking/slots.ts';
import { hostsFor, requirePlace, requireType, typeOfSession, withFirst } from './hosts.ts';
import { readMeans, requirePayer, type Asking } from './means.ts';
import { noticeFor, storeSession } from './session.ts';

export const whichType = z.object({
  kind: z.enum(SESSION_KINDS).default('coaching'),
  type: slug.optional().meta({ description: 'The id of a session type, where `kind` is coaching.' }),
});

export const sessionForm = whichType.extend({
  start: slotStart,
  topic: paragraphs('Your message').optional(),
  answers: sentAnswers
    .optional()
    .meta({ description: 'To the type’s questions. A move keeps those that it has.' }),
});

export function typeIdOf({ kind, type }: z.output<typeof whichType>): string {
  return kind === 'brand' ? kind : (type ?? kind);
}

/** A move keeps what paid for the session, so that must be good for the new time. */
async function requireMovable(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: Booking,
  asking: Asking,
): Promise<void> {
  const { member, start, isByStaff } = asking;
  const notice = noticeFor(dependencies, before);
  if (!isByStaff && isLate(before.start, notice, dependencies.clock.now())) {
    throw new ApiError(
      'conflict',
      `A session can be moved until ${describeNotice(notice)} before it begins. Please ask your coach if you cannot make it.`,
    );
  }
  if (!before.lotId) {
    const means = await readMeans(dependencies, transaction, member, id);
    requirePayer(dependencies, { ...asking, type: { ...asking.type, credit: true } }, { ...means, lots: [] });
    return;
  }
  const expiresAt = (await readLot(dependencies, transaction, before.lotId))?.expiresAt;
  if (expiresAt && expiresAt <= start) {
    throw new ApiError(
      'plan_required',
      `The credit for this session runs out on ${formatDay(expiresAt, member.timeZone)}. Please choose a time before then.`,
    );
  }
}

/** Each host has a calendar of their own, so nothing else stops a member from being in two places. */
async function requireMemberFree(
  { db }: Dependencies,
  transaction: Transaction,
  memberId: string,
  id: string,
  { start, end }: Pick<Booking, 'start' | 'end'>,
): Promise<void> {
  const theirs = bookings.in(db).where('memberId', '==', memberId).where('status', '==', 'booked');
  const { docs } = await transaction.get(theirs.where('start', '<', end).orderBy('start', 'desc').limit(2));
  if (docs.some((other) => other.id !== id && other.data().end > start))
    throw new ApiError(
      'conflict',
      'That time overlaps another session that is booked. Please choose another.',
    );
}

export function noteBooked(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  id: string,
  title: string,
): void {
  noteActivity(dependencies, transaction, memberId, {
    key: `session-${id}`,
    title: `Booked ${/^[aeiou]/i.test(title) ? 'an' : 'a'} ${title.toLowerCase()}`,
    href: paths.sessions,
  });
}

/** Books a session, or moves the one with this id. `coach` is whoever does so for the member. */
export async function bookMemberSession(
  dependencies: Dependencies,
  client: Member,
  id: string,
  form: z.output<typeof sessionForm>,
  coach?: StaffMember,
): Promise<void> {
  const { db, clock } = dependencies;
  const reference = bookings.in(db).doc(id);
  const isByStaff = coach !== undefined;
  const theirs = (one: Booking | undefined): Booking | undefined =>
    one && requireFound(one.memberId === client.id && one.kind === form.kind ? one : undefined, 'session');

  const known = theirs((await reference.get()).data());
  const type = known ? typeOfSession(dependencies, known) : requireType(dependencies, typeIdOf(form));
  if (type.id === 'brand') requireBenefit(dependencies, client, 'brandSession');
  const answers = known || isByStaff ? [] : requireAnswers(type, form.answers);
  const offers = withFirst(await hostsFor(dependencies, type, client, { isByStaff }), known?.hostId);
  const place = await requirePlace(dependencies, type, offers, form.start, id);

  const booked = db.runTransaction(async (transaction) => {
    // Reading and then writing the member makes two of their bookings take turns at the allowance.
    const member = await rereadMember(dependencies, transaction, client.id);
    if (member.suspended)
      throw new ApiError('conflict', 'A session cannot be booked for a suspended account.');
    const before = theirs((await transaction.get(reference)).data());
    const asking = { member, type, start: place.start, isByStaff };
    if (before) {
      if (before.status === 'cancelled' || before.start <= clock.now())
        throw new ApiError('conflict', 'This session can no longer be moved.');
      if (before.start.getTime() === place.start.getTime()) return;
      await requireMovable(dependencies, transaction, id, before, asking);
    }
    if (!before && !isByStaff) await requireReadyToBook(dependencies, member);
    await requireMemberFree(dependencies, transaction, member.id, id, place);
    const lot = before
      ? undefined
      : requirePayer(dependencies, asking, await readMeans(dependencies, transaction, member));

    const { name, email, timeZone } = member;
    const notice = before?.cancelNoticeHours ?? type.cancelNoticeHours;
    const session = bookings.schema.parse({
      ...(before ?? { answers, lotId: lot?.id, createdAt: clock.now() }),
      ...place,
      ...{ name, email, timeZone, memberId: member.id, status: 'booked' },
      kind: type.id === 'brand' ? 'brand' : 'coaching',
      type: { id: type.id, title: type.title },
      topic: form.topic ?? before?.topic ?? '',
      // Nobody is held to a time that somebody else chose too late for them to refuse.
      cancelNoticeHours: isByStaff && isLate(place.start, notice, clock.now()) ? 0 : notice,
      sequence: before ? before.sequence + 1 : 0,
    });
    const why = coach && `${coach.name} has ${before ? 'moved it' : 'booked it for you'}.`;
    await storeSession(dependencies, transaction, id, before, { ...session, memberId: member.id }, { why });
    if (lot)
      useCredit(dependencies, transaction, lot, { memberId: member.id, bookingId: id, start: place.start });
    else if (session.lotId) noteAttendance(dependencies, transaction, id, { sessionAt: place.start });

    if (!coach) return noteBooked(dependencies, transaction, member.id, id, type.title);
    const record = members.in(db).doc(member.id);
    transaction.update(record, { lastActiveAt: member.lastActiveAt });
    const action = before ? 'client.session-moved' : 'client.session-booked';
    audit(dependencies, transaction, { actor: coach.id, action, subject: record.path });
  }, CONTENDED);
  await booked.catch(explainClash);
}
