import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import { inboxOf } from '#domain/text/address.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { bookingForm } from './booking-form.ts';

export const OWNER = 'owner';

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
  /** The lot of credits that paid for it. Null if the plan did, or it was free. */
  lotId: z.string().nullable().default(null),
  /** Null until the coach has said. */
  attendance: z.enum(['attended', 'missed']).nullable().default(null),
});

export type Booking = z.output<typeof bookingSchema>;

/** A visitor's is keyed by a hash of the token in their link, so the link cannot be read back from here. */
export const bookings = defineCollection('bookings', bookingSchema, { base: 2 }, ({ kind, email }) =>
  kind === 'strategy' ? { inbox: inboxOf(email) } : {},
);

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
