import * as z from 'zod';
import { COUNTING, type Counting } from '#domain/coaching/hours/log.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const stretchSchema = z.object({
  /** Set where the address is that of somebody whom the coach has coached here. */
  memberId: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  groupSize: z.int(),
  startsOn: calendarDate,
  endsOn: calendarDate,
  paidMinutes: z.number(),
  freeMinutes: z.number(),
});

/** Hours that a coach entered by hand. `hostId` is as a booking's. */
export const loggedHours = defineCollection('loggedHours', stretchSchema.extend({ hostId: z.string() }));

export const countingSchema = z.enum(Object.keys(COUNTING) as Counting[]);

/** Keyed by the host. */
export const countings = defineCollection('members/*/hourCountings', z.object({ counting: countingSchema }));
