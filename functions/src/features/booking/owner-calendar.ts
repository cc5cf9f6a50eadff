import * as z from 'zod';
import type { Interval } from '#domain/booking/slots.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY, HOUR, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { fetchCalendar } from '../../providers/calendar/fetch-calendar.ts';
import { calendarCopies, diaries, OWNER } from './collections.ts';

export const UID_PREFIX = 'strategy-session-';
const COPY = 'owner';
const TRUSTED_FOR = 6 * HOUR;

export const copyOwnerCalendar = defineJob({
  name: 'copy-owner-calendar',
  every: 10 * MINUTE,
  payload: z.object({}),
  async run({ db, clock, config, catalogue: { diary, site } }) {
    if (!config.OWNER_CALENDAR_URL) return;
    const { busyTimes } = await import('../../providers/calendar/busy-times.ts');
    const readAt = clock.now();
    const { daysAhead } = (await diaries.in(db).doc(OWNER).get()).data() ?? diary;
    const busy = busyTimes(await fetchCalendar(config.OWNER_CALENDAR_URL), {
      within: { start: readAt, end: after(readAt, (daysAhead + 2) * DAY) },
      timeZone: site.timeZone,
      // The owner's calendar holds our own invitations too, and can lag behind a move or a cancellation.
      ignore: (uid) => uid.startsWith(UID_PREFIX),
    });
    await calendarCopies.in(db).doc(COPY).set({ busy, readAt });
  },
});

/** With no recent copy, booking pauses: offering every hour would double-book the owner. */
export async function ownerBusyTimes({ db, clock, config, catalogue }: Dependencies): Promise<Interval[]> {
  if (!config.OWNER_CALENDAR_URL) return [];
  const copy = (await calendarCopies.in(db).doc(COPY).get()).data();
  if (copy && after(copy.readAt, TRUSTED_FOR) > clock.now()) return copy.busy;
  throw new ApiError(
    'unavailable',
    `We cannot see the diary just now. Please try later, or write to ${catalogue.site.email}.`,
  );
}
