import * as z from 'zod';
import { LOCALE } from '#business';
import { nextOpening } from '#domain/site/office.ts';
import { localDate } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';

/** Such as "Monday at 09:00 GMT", or null during office hours. */
export function backAt({ clock, catalogue: { site, diary } }: Dependencies): string | null {
  const { office, timeZone } = site;
  const opening = nextOpening(office, timeZone, clock.now(), diary.daysOff);
  if (!opening) return null;
  const isToday = localDate(opening, timeZone) === localDate(clock.now(), timeZone);
  const isFarOff = opening > after(clock.now(), 6 * DAY);
  const day = isToday
    ? 'today'
    : opening.toLocaleDateString(LOCALE, {
        weekday: 'long',
        ...(isFarOff && { day: 'numeric', month: 'long' }),
        timeZone,
      });
  return `${day} at ${opening.toLocaleTimeString(LOCALE, { hour: '2-digit', minute: '2-digit', timeZone, timeZoneName: 'short' })}`;
}

export const readAvailability = defineRoute({
  endpoint: 'GET /api/chat-availability',
  summary: 'Whether the office is open, and if not, when it will be',
  access: 'public',
  reply: z.object({ backAt: z.string().nullable() }),
  handle: (dependencies) => ({ backAt: backAt(dependencies) }),
});
