import * as z from 'zod';
import type { Appointment } from '#domain/calendar/agenda/appointment.ts';
import { itemOf } from '#domain/members/access/grant.ts';
import {
  EVENT_FORMATS,
  EVENT_TYPES,
  type EventFormat,
  type EventType,
} from '#domain/programme/events/kinds.ts';
import { monthlyRule } from '#domain/programme/events/monthly.ts';
import { paths } from '#domain/site/paths.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** More than a year of events at one a week. */
export const MOST_UPCOMING = 100;

export const eventSchema = z.object({
  title: z.string(),
  description: z.string(),
  type: z.enum(Object.keys(EVENT_TYPES) as EventType[]),
  format: z.enum(Object.keys(EVENT_FORMATS) as EventFormat[]),
  speaker: z.string(),
  category: z.string(),
  location: z.string(),
  meetingUrl: z.string(),
  replayUrl: z.string(),
  start: z.date(),
  end: z.date(),
  cancelled: z.boolean(),
  capacity: z.int(),
  going: z.array(z.string()),
  waiting: z.array(z.string()),
  sequence: z.int(),
  reminded: z.boolean(),
  /** Held by the newest event of a series only, and handed on when the next is made. */
  repeats: monthlyRule.nullable(),
});

export type StoredEvent = z.output<typeof eventSchema>;

export const events = defineCollection('events', eventSchema);

export function appointmentOf(id: string, event: StoredEvent): Appointment {
  const { sequence, type, title, start, end } = event;
  const place = event.format === 'virtual' ? event.meetingUrl : event.location;
  return {
    uid: itemOf('event', id),
    sequence,
    type,
    title,
    start,
    end,
    weeklyIn: null,
    place,
    href: paths.events,
    needs: 'groupCoaching',
  };
}
