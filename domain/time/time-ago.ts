import { plural } from '#domain/text/counts.ts';
import { DAY, HOUR, MINUTE } from './durations.ts';

/** In minutes under an hour, in hours under a day, and then in days. */
export function timeAgo(moment: string, now: string): string {
  const elapsed = Date.parse(now) - Date.parse(moment);
  if (elapsed < MINUTE) return 'Just now';
  const [size, unit] = elapsed < HOUR ? [MINUTE, 'minute'] : elapsed < DAY ? [HOUR, 'hour'] : [DAY, 'day'];
  return `${plural(Math.floor(elapsed / size), unit)} ago`;
}
