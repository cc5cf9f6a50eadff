import ICAL from 'ical.js';
import { findIana } from 'windows-iana';
import { isTimeZone } from '#domain/time/calendar.ts';
import { momentAt } from '#domain/time/wall-clock.ts';

/** Gives the moment, in milliseconds, at which a place's clocks show a time. */
export type Zone = (time: ICAL.Time) => number;

export const UTC: Zone = (time) => 1000 * time.toUnixTime();

export function knownZone(name: string): Zone {
  return (time) => {
    const [date = '', clock = '00:00'] = time.toString().split('T');
    return momentAt(date, clock, name).getTime();
  };
}

function definedZone(source: string): Zone | undefined {
  try {
    const component = ICAL.Component.fromString(source);
    const zone = new ICAL.Timezone(component);
    return component.getAllSubcomponents().length > 0
      ? (time) => UTC(time) - 1000 * zone.utcOffset(time)
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes a function that finds a zone by its IANA name, which some programs put after a prefix of their own, by its
 * Windows name, or among the file's own `definitions`.
 */
export function zoneFinder(definitions: string[]): (name: string) => Zone | undefined {
  const found = new Map<string, Zone | undefined>();
  function find(name: string): Zone | undefined {
    const endings = name.split('/').map((_, index, parts) => parts.slice(index).join('/'));
    const iana = endings.find(isTimeZone) ?? findIana(name, '001')[0];
    if (iana) return knownZone(iana);
    const source = definitions.find(
      (text) => /^TZID[^:]*:(.*)/im.exec(text)?.[1]?.replaceAll('\\', '').trim() === name,
    );
    return source ? definedZone(source) : undefined;
  }
  return (name) => {
    if (!found.has(name)) found.set(name, find(name));
    return found.get(name);
  };
}
