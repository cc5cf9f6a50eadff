import ICAL from 'ical.js';
import { UTC, type Zone } from './zones.ts';

/** A date or a time as the file gives it. */
export interface Stamp {
  /** What the clocks show. It belongs to no zone. */
  time: ICAL.Time;
  zone: Zone;
  /** False if it names a zone that nobody knows, so that only the day can be trusted. */
  isExact: boolean;
}

export interface CalendarEvent {
  uid: string;
  isBusy: boolean;
  /** A cancelled repeat may have none. */
  start: Stamp | undefined;
  /** In seconds. */
  length: number;
  rules: ICAL.Recur[];
  added: { start: Stamp; length: number | undefined }[];
  skipped: Stamp[];
  /** The repeat of its series that it takes the place of, and whether of all that follow too. */
  replaces: (Stamp & { andLater: boolean }) | undefined;
}

export interface Setting {
  findZone: (name: string) => Zone | undefined;
  /** The owner's, for whole days. */
  home: Zone;
  /** For times that name no zone. */
  floating: Zone;
  /** The owner's addresses, in lower case. */
  owner: string[];
}

/** Only these are parsed, so a flaw in a title or a description costs nothing. */
const NEEDED =
  /^(UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|STATUS|TRANSP|X-MICROSOFT-CDO-BUSYSTATUS|FREEBUSY|ATTENDEE)[:;]/i;
const DAY_SECONDS = 86_400;

export const momentOf = ({ time, zone }: Stamp): number => zone(time);

function isBusy(component: ICAL.Component, owner: string[]): boolean {
  const value = (name: string): string => String(component.getFirstPropertyValue(name)).toUpperCase();
  const answers = component
    .getAllProperties('attendee')
    .filter((attendee) =>
      owner.includes(String(attendee.getFirstValue()).toLowerCase().replace('mailto:', '')),
    )
    .map((attendee) => String(attendee.getFirstParameter('partstat')).toUpperCase());
  if (
    value('status') === 'CANCELLED' ||
    (answers.length > 0 && answers.every((answer) => answer === 'DECLINED'))
  )
    return false;
  const shownAs = value('x-microsoft-cdo-busystatus');
  return (
    ['BUSY', 'OOF', 'TENTATIVE'].includes(shownAs) ||
    (shownAs !== 'FREE' && value('transp') !== 'TRANSPARENT')
  );
}

/** From the lines of one VEVENT or VFREEBUSY. It throws if their times make no sense. */
export function readEvent(lines: string[], setting: Setting): CalendarEvent {
  const component = ICAL.Component.fromString(
    ['BEGIN:VEVENT', ...lines.filter((line) => NEEDED.test(line)), 'END:VEVENT'].join('\r\n'),
  );

  /** The library's own reading refuses a date that is not declared as one, and a time with no seconds. */
  function stamp(value: unknown, property: ICAL.Property, otherwise = setting.floating): Stamp {
    const [, date, clock, seconds = '00', utc] =
      /^(\d{4}-\d\d-\d\d)(?:T::|T(\d\d:\d\d):(\d\d)?(Z)?)?$/.exec(String(value)) ?? [];
    if (!date) throw new Error('Not a date.');
    if (!clock) return { time: ICAL.Time.fromDateString(date), zone: setting.home, isExact: true };
    const name = property.getFirstParameter('tzid')?.trim();
    const zone = utc ? UTC : name ? setting.findZone(name) : otherwise;
    return {
      time: ICAL.Time.fromDateTimeString(`${date}T${clock}:${seconds}`),
      zone: zone ?? setting.home,
      isExact: Boolean(zone),
    };
  }
  const valuesOf = (name: string): [unknown, ICAL.Property][] =>
    component
      .getAllProperties(name)
      .flatMap((property) =>
        (property.toJSON() as unknown[]).slice(3).map((value): [unknown, ICAL.Property] => [value, property]),
      );
  const stampsOf = (name: string, zone?: Zone): Stamp[] =>
    valuesOf(name).map(([value, property]) => stamp(value, property, zone));

  function lengthFrom(from: Stamp, [value, property]: [unknown, ICAL.Property]): number {
    if (String(value).includes('P')) return ICAL.Duration.fromString(String(value)).toSeconds();
    const to = stamp(value, property, from.zone);
    const length = from.time.isDate ? UTC(to.time) - UTC(from.time) : momentOf(to) - momentOf(from);
    if (length < 0) throw new Error('It ends before it starts.');
    return length / 1000;
  }

  const [start] = stampsOf('dtstart');
  const [end] = [...valuesOf('dtend'), ...valuesOf('duration')];
  const length = start && end ? lengthFrom(start, end) : 0;
  const [replaced] = stampsOf('recurrence-id', start?.zone);
  const range = component.getFirstProperty('recurrence-id')?.getFirstParameter('range');
  const periods = valuesOf('freebusy').filter(
    ([, property]) => property.getFirstParameter('fbtype') !== 'FREE',
  );
  return {
    uid: String(component.getFirstPropertyValue('uid') ?? ''),
    isBusy: isBusy(component, setting.owner),
    start,
    length: start?.time.isDate ? Math.max(DAY_SECONDS, length) : length,
    rules: component.getAllProperties('rrule').map((property) => property.getFirstValue() as ICAL.Recur),
    added: [...valuesOf('rdate'), ...periods].map(([value, property]) => {
      const [from, to] = [value].flat();
      const added = stamp(from, property, start?.zone);
      return { start: added, length: to ? lengthFrom(added, [to, property]) : undefined };
    }),
    skipped: stampsOf('exdate', start?.zone),
    replaces: replaced && { ...replaced, andLater: range?.toUpperCase() === 'THISANDFUTURE' },
  };
}
