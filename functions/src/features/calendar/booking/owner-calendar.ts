import * as z from 'zod';
import type { Interval } from '#domain/calendar/booking/slots.ts';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { plural } from '#domain/text/counts.ts';
import { after, DAY, HOUR, MINUTE } from '#domain/time/durations.ts';
import type { Attention } from '#platform/attention.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { staff } from '#platform/people.ts';
import { fetchCalendar } from '#providers/calendar/fetch-calendar.ts';
import { calendarCopies, diaries, OWNER } from './collections.ts';

export const UID_PREFIX = 'strategy-session-';
const COPY = 'owner';
const TRUSTED_FOR = 6 * HOUR;

const PATIENCE = { job: 30_000, visitor: 8000 };

async function copyCalendar(
  { db, clock, config, catalogue: { diary, site } }: Dependencies,
  patience: number,
): Promise<void> {
  const address = config.OWNER_CALENDAR_URL;
  if (!address) return;
  const readAt = clock.now();
  const [{ busyTimes }, ics, hours, owners] = await Promise.all([
    import('#providers/calendar/busy-times.ts'),
    fetchCalendar(address, patience),
    diaries.in(db).doc(OWNER).get(),
    staff.in(db).where('role', '==', 'super_admin').limit(1).get(),
  ]);
  // Google puts the calendar's own email address in its link.
  const inLink = address
    .replaceAll('%40', '@')
    .split('/')
    .filter((part) => part.includes('@'));
  const reading = busyTimes(ics, {
    within: { start: readAt, end: after(readAt, ((hours.data() ?? diary).daysAhead + 2) * DAY) },
    timeZone: site.timeZone,
    owner: [site.email, ...inLink, ...owners.docs.map((owner) => owner.data().email)],
    // The owner's calendar holds our own invitations too, and can lag behind a move or a cancellation.
    ignore: (uid) => uid.startsWith(UID_PREFIX),
  });
  await calendarCopies
    .in(db)
    .doc(COPY)
    .set({ ...reading, readAt });
}

export const copyOwnerCalendar = defineJob({
  name: 'copy-owner-calendar',
  every: 10 * MINUTE,
  payload: z.object({}),
  run: (dependencies) => copyCalendar(dependencies, PATIENCE.job),
});

/** For the moment of booking. If the calendar does not answer, the last copy stands, and the job reports the fault. */
export async function refreshOwnerCalendar(dependencies: Dependencies): Promise<void> {
  await copyCalendar(dependencies, PATIENCE.visitor).catch(() => undefined);
}

export const unreadEvents: Attention = {
  count: async ({ db, config }) =>
    config.OWNER_CALENDAR_URL ? ((await calendarCopies.in(db).doc(COPY).get()).data()?.unread ?? 0) : 0,
  describe: (count) =>
    `${plural(count, 'event')} in your calendar could not be read, so check that your free times are right`,
};

/** With no recent copy, booking pauses: offering every hour would double-book the owner. */
export async function ownerBusyTimes({ db, clock, config, catalogue }: Dependencies): Promise<Interval[]> {
  if (!config.OWNER_CALENDAR_URL) return [];
  const copy = (await calendarCopies.in(db).doc(COPY).get()).data();
  if (copy && after(copy.readAt, TRUSTED_FOR) > clock.now()) return copy.busy;
  throw new ApiError(
    'unavailable',
    spell`We cannot see the diary just now. Please try later, or write to ${catalogue.site.email}.`,
  );
}
