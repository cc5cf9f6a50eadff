import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import type { Interval } from '#domain/booking/slots.ts';
import { isTimeZone } from '#domain/time/calendar.ts';

/** Over a century of a daily event. A rule that needs more is a mistake, and would hold the job up. */
const MAX_OCCURRENCES = 50_000;

interface Options {
  within: Interval;
  /** For all-day events, and times that name no zone. */
  timeZone: string;
  ignore: (uid: string) => boolean;
}

/** When an iCalendar file's owner is busy. Nothing else about an event is kept. */
export function busyTimes(ics: string, { within, timeZone, ignore }: Options): Interval[] {
  const text = ics.replace(/^\uFEFF/, '').trim();
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new Error('The address does not give an iCalendar (.ics) file.');
  const events = ICAL.Component.fromString(text)
    .getAllSubcomponents('vevent')
    .map((component) => new ICAL.Event(component, { exceptions: [] }))
    .filter((event) => event.component.hasProperty('dtstart') && !ignore(event.uid ?? ''));

  /** A file may name a zone without defining it, in which case the library leaves the time floating. */
  function moment(event: ICAL.Event, time: ICAL.Time, property = 'dtstart'): Date {
    if (!time.isDate && time.zone !== ICAL.Timezone.localTimezone) return time.toJSDate();
    const named = event.component.getFirstProperty(property)?.getFirstParameter('tzid');
    const zone = named && isTimeZone(named) ? named : timeZone;
    return new Date(Temporal.PlainDateTime.from(time.toString()).toZonedDateTime(zone).epochMilliseconds);
  }

  // One occurrence of a series that was moved or cancelled comes as an event of its own.
  const replaced = new Set(
    events
      .filter((event) => event.isRecurrenceException())
      .map((event) => `${event.uid} ${moment(event, event.recurrenceId, 'recurrence-id').getTime()}`),
  );

  function* occurrences(event: ICAL.Event): Generator<Interval> {
    if (!event.isRecurring() || event.isRecurrenceException()) {
      const endsBy = event.component.hasProperty('dtend') ? 'dtend' : 'dtstart';
      yield { start: moment(event, event.startDate), end: moment(event, event.endDate, endsBy) };
      return;
    }
    const series = event.iterator();
    for (let count = 0, time = series.next(); time; count++, time = series.next()) {
      if (count > MAX_OCCURRENCES) throw new Error('An event in the calendar repeats too often to read.');
      const start = moment(event, time);
      if (start >= within.end) return;
      const end = time.clone();
      end.addDuration(event.duration);
      if (!replaced.has(`${event.uid} ${start.getTime()}`)) yield { start, end: moment(event, end) };
    }
  }

  return events
    .filter(blocksTime)
    .flatMap((event) => [...occurrences(event)])
    .filter(({ start, end }) => end > within.start && start < within.end);
}

function blocksTime({ component }: ICAL.Event): boolean {
  const is = (name: string, value: string): boolean =>
    String(component.getFirstPropertyValue(name)).toUpperCase() === value;
  return !is('status', 'CANCELLED') && !is('transp', 'TRANSPARENT');
}
