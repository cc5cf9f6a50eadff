import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { addDays, daysBetween, localDate } from '#domain/time/calendar.ts';
import { DAYS_LATE } from '#domain/time/offline.ts';
import { momentAt, zoned } from '#domain/time/wall-clock.ts';

/** When a member practises. */
export const rhythmSchema = z.object({
  /** The hour after midnight at which their day ends, for those who work late. */
  dayEndsAt: z.int().min(0).max(6, 'A day can end at 06:00 at the latest'),
  /** Monday is 1. */
  restWeekdays: z.array(z.int().min(1).max(7)).max(6, 'Leave at least one day for practice'),
  /** Null follows the weekly time that they gave at onboarding. */
  activitiesADay: z.int().min(2).max(5).nullable(),
  remindAt: z.iso.time({ precision: -1, error: 'Give the reminder a time, like 08:30' }).nullable(),
});

export type Rhythm = z.output<typeof rhythmSchema>;

export const DEFAULT_RHYTHM: Rhythm = {
  dayEndsAt: 0,
  restWeekdays: [],
  activitiesADay: null,
  remindAt: null,
};

interface Person {
  timeZone: string;
  rhythm: Pick<Rhythm, 'dayEndsAt'>;
}

/** The date that a moment counts for: 01:00 on Tuesday is still Monday to someone whose day ends at 03:00. */
export function memberDate({ timeZone, rhythm }: Person, moment: Date): string {
  return zoned(moment, timeZone)
    .toPlainDateTime()
    .subtract({ hours: rhythm.dayEndsAt })
    .toPlainDate()
    .toString();
}

/** Refuses a date for which a device cannot have been holding anything. */
export function requireRecentDate(member: Person & { createdAt: Date }, date: string, now: Date): void {
  const today = memberDate(member, now);
  // The day before they joined is let in, for somebody who has changed time zone since.
  if (date > today || date < addDays(memberDate(member, member.createdAt), -1))
    throw new ApiError('invalid', 'That is not a day between when you joined and today.');
  if (date < addDays(today, -DAYS_LATE))
    throw new ApiError('invalid', `That was more than ${DAYS_LATE} days ago, and can no longer be added.`);
}

export function dayEnd({ timeZone, rhythm }: Person, date: string): Date {
  return momentAt(addDays(date, 1), `0${rhythm.dayEndsAt}:00`, timeZone);
}

/** The day on which they joined is day 1. */
export function dayNumber(
  { createdAt, timeZone }: { createdAt: Date; timeZone: string },
  today: string,
): number {
  return Math.max(1, daysBetween(localDate(createdAt, timeZone), today) + 1);
}

/** The next moment after `now` at which the member's clock shows this time. */
export function nextAt(time: string, timeZone: string, now: Date): Date {
  const today = zoned(now, timeZone).toPlainDate();
  const on = (date: Temporal.PlainDate): Date =>
    new Date(date.toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds);
  return on(today) > now ? on(today) : on(today.add({ days: 1 }));
}
