import { expect, test } from 'vitest';
import { busyTimes } from './busy-times.ts';

const within = { start: new Date('2026-10-19T00:00Z'), end: new Date('2026-11-10T00:00Z') };
const event = (lines) => `BEGIN:VEVENT\n${lines.replaceAll(' | ', '\n')}\nEND:VEVENT`;

function busy(...parts) {
  const ics = `\uFEFFBEGIN:VCALENDAR\nVERSION:2.0\n${parts.join('\n')}\nEND:VCALENDAR\n`.replaceAll(
    '\n',
    '\r\n',
  );
  const times = busyTimes(ics, { within, timeZone: 'Europe/London', ignore: (uid) => uid === 'ours' });
  return times
    .map(({ start, end }) => `${start.toISOString().slice(5, 16)} ${end.toISOString().slice(11, 16)}`)
    .sort();
}

test('a weekly meeting follows its own clocks, less the dates that were dropped or moved', () => {
  const at = (name, time) => `${name};TZID=America/New_York:${time}00`;
  expect(
    busy(
      event(
        `UID:a | ${at('DTSTART', '20200106T0900')} | ${at('DTEND', '20200106T1000')} | RRULE:FREQ=WEEKLY | ${at('EXDATE', '20261019T0900')}`,
      ),
      event(
        `UID:a | ${at('RECURRENCE-ID', '20261109T0900')} | ${at('DTSTART', '20261106T1200')} | DURATION:PT30M`,
      ),
    ),
  ).toEqual(['10-26T13:00 14:00', '11-02T14:00 15:00', '11-06T17:00 17:30']);
});

test('a zone that the file defines under its own name is used, as Outlook writes it', () => {
  const zone =
    'BEGIN:VTIMEZONE\nTZID:Tokyo Standard Time\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0900\nTZOFFSETTO:+0900\nEND:STANDARD\nEND:VTIMEZONE';
  expect(
    busy(zone, event('UID:a | DTSTART;TZID=Tokyo Standard Time:20261020T180000 | DURATION:PT1H')),
  ).toEqual(['10-20T09:00 10:00']);
});

test('an all-day event fills the owner’s own day', () => {
  expect(busy(event('UID:a | DTSTART;VALUE=DATE:20261021'))).toEqual(['10-20T23:00 23:00']);
});

test('free, cancelled and our own events leave the time open', () => {
  const hour = 'DTSTART:20261020T090000Z | DTEND:20261020T100000Z';
  expect(busy(event(`UID:a | ${hour}`))).toEqual(['10-20T09:00 10:00']);
  expect(
    busy(
      event(`UID:a | TRANSP:TRANSPARENT | ${hour}`),
      event(`UID:b | STATUS:CANCELLED | ${hour}`),
      event(`UID:ours | ${hour}`),
    ),
  ).toEqual([]);
});

test('a sign-in page in place of a calendar is an error, not an empty diary', () => {
  expect(() => busyTimes('<html>Sign in</html>', { within })).toThrow('iCalendar');
});
