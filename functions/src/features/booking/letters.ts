import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { describeSession } from '#domain/booking/when.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { makeInvitation } from '#platform/mail/invitation.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { queueLetter, sendLetter } from '#platform/mail/send-letter.ts';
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
    to: booking.email,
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

export function titleOf({ catalogue }: Dependencies, { kind }: Booking): string {
  return { strategy: catalogue.diary.title, coaching: 'Coaching session', brand: 'Brand strategy session' }[
    kind
  ];
}

/** Writes to whoever's diary it is in, with an invitation. */
export async function tellHost(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  booking: Booking,
  change: Change,
  action?: Letter['action'],
): Promise<void> {
  const { site } = dependencies.catalogue;
  const coach =
    booking.hostId === OWNER ? undefined : (await staff.in(dependencies.db).doc(booking.hostId).get()).data();
  const title = titleOf(dependencies, booking);
  const subject = `${title} ${change}: ${booking.name}`;
  const letter: Letter = {
    kind: 'booking-alert',
    to: coach?.active ? coach.email : site.email,
    replyTo: booking.email,
    subject,
    heading: subject,
    paragraphs: booking.topic ? [booking.topic] : [],
    facts: [
      { label: 'When', value: describeSession(booking, site.timeZone) },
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
    await sendLetter.run(dependencies, visitorLetter(dependencies, token, booking, 'is coming up'), jobId);
  },
});

const NEWS: Record<Change, string> = { booked: 'is booked', moved: 'has moved', cancelled: 'is cancelled' };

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
  const toVisitor = visitorLetter(dependencies, token, booking, NEWS[change]);
  await queueWithInvitation(dependencies, transaction, toVisitor, {
    id: hashId(token),
    booking,
    title: `${diary.title} with ${site.name}`,
  });
  await tellHost(dependencies, transaction, hashId(token), booking, change, toVisitor.action);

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
