import { LOCALE } from '#business';

const STYLES = {
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  short: { day: 'numeric', month: 'short', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Each reply to a member names their time zone in this header. */
export const TIME_ZONE_HEADER = 'Member-Time-Zone';

/** The browser notes that zone here. Until then, and for staff and visitors, it is the device's. */
export const reader: { timeZone?: string } = {};

/** Writes a `YYYY-MM-DD` date in words. It is the same day wherever the reader is. */
export function formatDate(date: string, style: keyof typeof STYLES = 'long'): string {
  return new Date(date).toLocaleDateString(LOCALE, { ...STYLES[style], timeZone: 'UTC' });
}

/** Writes a moment as a date in the given time zone, or else the reader's own. */
export function formatDay(moment: string | Date, timeZone = reader.timeZone): string {
  return new Date(moment).toLocaleDateString(LOCALE, { ...STYLES.long, timeZone });
}

export function formatMoment(moment: string | Date, timeZone = reader.timeZone): string {
  return new Date(moment).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}
