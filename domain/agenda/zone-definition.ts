import { Temporal } from 'temporal-polyfill';
import { zoned } from '../time/wall-clock.ts';

const YEARS = { back: 5, ahead: 10 };

function observance(kind: 'STANDARD' | 'DAYLIGHT', from: string, moment: Temporal.ZonedDateTime): string[] {
  // The standard wants the time of a change as the clocks showed it just before.
  const onset = moment.withTimeZone(from).toPlainDateTime().toString({ smallestUnit: 'second' });
  return [
    `BEGIN:${kind}`,
    `DTSTART:${onset.replace(/[-:]/g, '')}`,
    `TZOFFSETFROM:${from.replace(':', '')}`,
    `TZOFFSETTO:${moment.offset.replace(':', '')}`,
    `END:${kind}`,
  ];
}

/** The VTIMEZONE that a repeating calendar entry needs (RFC 5545), from the platform's own zone data. */
export function zoneDefinition(timeZone: string, now: Date): string {
  const last = zoned(now, timeZone).add({ years: YEARS.ahead });
  let moment = zoned(now, timeZone).subtract({ years: YEARS.back }).startOfDay();
  const lines = observance('STANDARD', moment.offset, moment);
  for (;;) {
    const next = moment.getTimeZoneTransition('next');
    if (!next || Temporal.ZonedDateTime.compare(next, last) > 0) break;
    const kind = next.offsetNanoseconds > moment.offsetNanoseconds ? 'DAYLIGHT' : 'STANDARD';
    lines.push(...observance(kind, moment.offset, next));
    moment = next;
  }
  return ['BEGIN:VTIMEZONE', `TZID:${timeZone}`, ...lines, 'END:VTIMEZONE'].join('\n');
}
