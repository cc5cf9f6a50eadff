import * as z from 'zod';
import { intervalSchema } from '#domain/booking/slots.ts';
import { defineCollection } from '#platform/store/collection.ts';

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
});

export type Booking = z.output<typeof bookingSchema>;

/** Keyed by a hash of the token in the visitor's link, so the link cannot be read back from here. */
export const bookings = defineCollection('bookings', bookingSchema);

/** One for each five minutes that are taken. Only one `create` of an id can succeed, which settles any race. */
export const bookedCells = defineCollection('bookedCells', z.object({ expireAt: z.date() }));

/** One document: when the owner's own calendar says that they are busy. */
export const calendarCopies = defineCollection(
  'calendarCopies',
  z.object({ busy: z.array(intervalSchema), readAt: z.date() }),
);
