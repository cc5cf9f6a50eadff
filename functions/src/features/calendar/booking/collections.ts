import * as z from 'zod';
import { bufferSchema, intervalSchema, NO_BUFFER } from '#domain/calendar/booking/slots.ts';
import { answerSchema } from '#domain/calendar/one-to-ones/answers.ts';
import { inboxOf } from '#domain/text/address.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { bookingForm } from './booking-form.ts';

export const OWNER = 'owner';

export const attendanceSchema = z.enum(['attended', 'missed']).nullable();

const bookingSchema = intervalSchema.extend({
  status: z.enum(['booked', 'cancelled']),
  /** The calendar's SEQUENCE: one higher with each move, and with the cancellation. */
  sequence: z.int(),
  name: z.string(),
  email: z.string(),
  timeZone: z.string(),
  topic: z.string(),
  meetingUrl: z.string(),
  createdAt: z.date(),
  /** Whose diary it is in: `owner`, or a coach's id. */
  hostId: z.string(),
  /** Null for a visitor's strategy session. */
  memberId: z.string().nullable(),
  kind: z.enum(['strategy', 'coaching', 'brand']),
  /** The session type, and its title when it was booked. With null, `kind` says both. */
  type: z.object({ id: z.string(), title: z.string() }).nullable().default(null),
  /** Only where the type names its hosts, and so it may not be the member's own coach. */
  hostName: z.string().nullable().default(null),
  buffer: bufferSchema.default(NO_BUFFER),
  /** As private as `topic`. */
  answers: z.array(answerSchema).default([]),
  /** The notice that was agreed, so that a longer one does not reach back. */
  cancelNoticeHours: z.int().default(0),
  /** Cancelled too late to get back what paid for it. */
  isSpent: z.boolean().default(false),
  /** The lot of credits that paid for it. Null if the plan did, or it was free. */
  lotId: z.string().nullable().default(null),
  /** Null until the coach has said. */
  attendance: attendanceSchema.default(null),
});

export type Booking = z.output<typeof bookingSchema>;

/** A visitor's is keyed by a hash of the token in their link, so the link cannot be read back from here. */
export const bookings = defineCollection(
  'bookings',
  bookingSchema,
  { base: 2 },
  ({ kind, email, status, attendance }) =>
    kind === 'strategy' ? { inbox: inboxOf(email) } : { isUnmarked: status === 'booked' && !attendance },
);

const holdSchema = bookingSchema
  .pick({ start: true, end: true, buffer: true, hostId: true, hostName: true, meetingUrl: true })
  .extend(bookingSchema.pick({ email: true, timeZone: true, memberId: true, createdAt: true }).shape)
  .extend(bookingSchema.pick({ topic: true, answers: true, cancelNoticeHours: true }).shape)
  .extend({
    type: z.object({ id: z.string(), title: z.string() }),
    /** The id that the booking will have. */
    bookingId: z.string(),
    /** Whether it has its time in the diary. One that has not is still booked, if it is paid for and the time is free. */
    isHeld: z.boolean(),
    /** Set once it is paid for, at an address whose account has yet to prove it. */
    proveBy: z.date().nullable(),
    expireAt: z.date(),
  });

export type Hold = z.output<typeof holdSchema>;

/** A session that somebody has gone to pay for. Keyed as the purchase is, and deleted when the payment has been answered. */
export const sessionHolds = defineCollection('sessionHolds', holdSchema);

/** A booking that holds no time until its address has confirmed it. Keyed as the booking will be. */
export const bookingRequests = defineCollection(
  'bookingRequests',
  bookingForm.extend({ end: z.date(), expireAt: z.date() }),
  [],
  ({ email }) => ({ inbox: inboxOf(email) }),
);

/** One for each five minutes that are taken. Only one `create` of an id can succeed, which settles any race. */
export const bookedCells = defineCollection('bookedCells', z.object({ expireAt: z.date() }));

/** Keyed by the host. With none, the hours are those of `content/booking.yaml`. */
export const diaries = defineCollection(
  'diaries',
  z.object({
    hours: z.array(z.object({ weekday: z.int(), from: z.int(), to: z.int() })),
    daysOff: z.array(z.object({ first: z.string(), last: z.string() })),
    noticeHours: z.number(),
    daysAhead: z.int(),
    meetingUrl: z.string(),
  }),
);

/** One document: when the owner's own calendar says that they are busy. */
export const calendarCopies = defineCollection(
  'calendarCopies',
  z.object({ busy: z.array(intervalSchema), unread: z.int().default(0), readAt: z.date() }),
);
