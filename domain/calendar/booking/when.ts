import { LOCALE } from '#business';

/** Such as "Tuesday 5 January 2027, 09:00 to 09:30 (Europe/London)". */
export function describeSession(
  { start, end }: { start: Date | string; end: Date | string },
  timeZone: string,
): string {
  const day = new Date(start).toLocaleDateString(LOCALE, { dateStyle: 'full', timeZone }).replace(',', '');
  return `${day}, ${clockTime(start, timeZone)} to ${clockTime(end, timeZone)} (${timeZone.replaceAll('_', ' ')})`;
}

export function clockTime(moment: Date | string, timeZone: string): string {
  return new Date(moment).toLocaleTimeString(LOCALE, { timeStyle: 'short', timeZone });
}
