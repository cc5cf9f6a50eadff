import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { makeInvitation } from '#platform/mail/invitation.ts';
import { toVisitor, type Letter } from '#platform/mail/letter.ts';
import { deliverLetter, queueLetter } from '#platform/mail/send-letter.ts';
import { staff } from '#platform/people.ts';
import { bookings, OWNER, type Booking } from './collections.ts';
import { UID_PREFIX } from './owner-calendar.ts';

export type Change = 'booked' | 'moved' | 'cancelled';

/** It quotes nothing from the form, so a booking cannot be used to send a stranger a message. */
function visitorLetter(
  { linkTo, catalogue }: Dependencies,
  token: string,
  booking: Booking,
  news: string,
): Letter {
  const subject = `Your ${catalogue.diary.title.toLowerCase()} ${news}`;
  const when = { label: 'When', value: describeSession(booking, booking.timeZone) };
  const common = {
    kind: 'booking',
    ...toVisitor(booking.email),
    subject,
    heading: subject,
    reason: `A session was booked with this address on the ${catalogue.site.name} site. You are not on a mailing list.`,
  };
  if (booking.status === 'cancelled') {
    const action = { label: 'Book another time', url: linkTo(paths.book) };
    return { ...common, paragraphs: ['There is nothing more to do.'], facts: [when], action };
  }
  return {
    ...common,
    paragraphs: ['There is nothing to prepare. Join from somewhere that you can speak freely.'],
    facts: [when, { label: 'Join', value: booking.meetingUrl }],
    action: { label: 'Move or cancel', url: linkTo(paths.booking(token)) },
  };
}

async function queueWithInvitation(
  dependencies: Dependencies,
  transaction: Transaction,
  letter: Letter,
  { id, booking, title }: { id: string; booking: Booking; title: string },
): Promise<void> {
  const { start, end, sequence, meetingUrl: link, status } = booking;
  const meeting = { uid: UID_PREFIX + id, sequence, start, end, title, link, attendee: { email: letter.to } };
  const calendar = await makeInvitation(dependencies, meeting, status === 'cancelled' ? 'CANCEL' : 'REQUEST');
  queueLetter(dependencies, transaction, { ...letter, calendar });
}

export function titleOf({ catalogue }: Dependencies, { kind, type }: Pick<Booking, 'kind' | 'type'>): string {
  if (type) return type.title;
  return { strategy: catalogue.diary.title, coaching: 'Coaching session', brand: 'Brand strategy session' }[
    kind
  ];
}

/** The address of whoever's diary it is in. One who has left the staff has none. */
async function hostAddress(
  { db, catalogue }: Dependencies,
  { hostId }: Booking,
): Promise<string | undefined> {
  if (hostId === OWNER) return catalogue.site.email;
  const coach = (await staff.in(db).doc(hostId).get()).data();
  return coach?.active ? coach.email : undefined;
}

const LATE = spell`They cancelled late, so the session is spent.`;

/** Writes to whoever's diary it is in, with an invitation. */
export async function tellHost(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  booking: Booking,
  change: Change,
  action?: Letter['action'],
): Promise<void> {
  const to = await hostAddress(dependencies, booking);
  if (!to) return;
  const title = titleOf(dependencies, booking);
  const subject = `${title} ${change}: ${booking.name}`;
  const written = [booking.topic, ...booking.answers.map(({ question, answer }) => `${question}\n${answer}`)];
  const letter: Letter = {
    kind: 'booking-alert',
    to,
    about: booking.memberId ?? booking.email,
    replyTo: booking.email,
    subject,
    heading: subject,
    paragraphs: (change === 'cancelled' ? [booking.isSpent ? LATE : ''] : written).filter(Boolean),
    facts: [
      { label: 'When', value: describeSession(booking, dependencies.catalogue.site.timeZone) },
      { label: 'With', value: booking.email },
      { label: 'Join', value: booking.meetingUrl },
    ],
    ...(change !== 'cancelled' && { action }),
    reason: 'Reply to this email to write to them.',
  };
  await queueWithInvitation(dependencies, transaction, letter, {
    id,
    booking,
    title: `${title} with ${booking.name}`,
  });
}

/** Takes the session out of the host's calendar. It names nobody, since it outlives the erasure. */
export async function tellHostOfErasure(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  held: Booking,
): Promise<void> {
  const to = await hostAddress(dependencies, held);
  if (!to) return;
  const title = titleOf(dependencies, held);
  const subject = spell`${title} cancelled`;
  const letter: Letter = {
    kind: 'booking-alert',
    to,
    about: null,
    subject,
    heading: subject,
    paragraphs: ['The person who booked it has had their records erased.'],
    facts: [{ label: 'When', value: describeSession(held, dependencies.catalogue.site.timeZone) }],
    reason: spell`It was in your diary.`,
  };
  const booking = { ...held, status: 'cancelled' as const, sequence: held.sequence + 1 };
  await queueWithInvitation(dependencies, transaction, letter, { id, booking, title });
}

/** A day before, or an hour before for something booked late. */
export function reminderTime(start: Date, now: Date): Date | undefined {
  return [after(start, -DAY), after(start, -HOUR)].find((moment) => moment > after(now, HOUR));
}

export const remindOfBooking = defineJob({
  name: 'remind-of-booking',
  payload: z.object({ token: z.string(), sequence: z.int() }),
  async run(dependencies, { token, sequence }, jobId) {
    const booking = (await bookings.in(dependencies.db).doc(hashId(token)).get()).data();
    // A move sets a new reminder, and this one then has nothing to say.
    if (booking?.sequence !== sequence || booking.start <= dependencies.clock.now()) return;
    await deliverLetter(dependencies, visitorLetter(dependencies, token, booking, 'is coming up'), jobId);
  },
});

const NEWS: Record<Change, string> = {
  booked: 'is booked',
  moved: 'has moved',
  cancelled: spell`is cancelled`,
};

/** Tells both sides, each with an invitation under the one UID, and sets the reminder. */
export async function announce(
  dependencies: Dependencies,
  transaction: Transaction,
  token: string,
  booking: Booking,
  change: Change,
): Promise<void> {
  const {
    clock,
    catalogue: { diary, site },
  } = dependencies;
  const { start, sequence } = booking;
  const letter = visitorLetter(dependencies, token, booking, NEWS[change]);
  await queueWithInvitation(dependencies, transaction, letter, {
    id: hashId(token),
    booking,
    title: `${diary.title} with ${site.name}`,
  });
  await tellHost(dependencies, transaction, hashId(token), booking, change, {
    label: 'Move or cancel',
    url: dependencies.linkTo(paths.bookingAsHost(token)),
  });

  const remindAt = reminderTime(start, clock.now());
  if (remindAt && change !== 'cancelled')
    enqueue(dependencies, transaction, remindOfBooking, { token, sequence }, remindAt);
}

/** Staff do not hold the visitor's link, and a cancellation has no use for it. */
export async function announceCalledOff(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  booking: Booking,
  reason: string,
): Promise<void> {
  const { diary, site } = dependencies.catalogue;
  const letter = {
    ...visitorLetter(dependencies, '', booking, NEWS.cancelled),
    paragraphs: ['We are sorry, but we have had to cancel.', reason].filter(Boolean),
  };
  await queueWithInvitation(dependencies, transaction, letter, {
    id,
    booking,
    title: `${diary.title} with ${site.name}`,
  });
  await tellHost(dependencies, transaction, id, booking, 'cancelled');
}
