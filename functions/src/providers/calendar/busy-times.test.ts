import { expect, test } from 'vitest';
import { busyTimes } from './busy-times.ts';

const within = { start: new Date('2026-10-19T00:00Z'), end: new Date('2026-11-10T00:00Z') };
const event = (lines) => `BEGIN:VEVENT\n${lines.replaceAll(' | ', '\n')}\nEND:VEVENT`;

function read(...parts) {
  const ics = `\uFEFFBEGIN:VCALENDAR\nVERSION:2.0\n${parts.join('\n')}\nEND:VCALENDAR\n`.replaceAll(
    '\n',
    '\r\n',
  );
  return busyTimes(ics, {
    within,
    timeZone: 'Europe/London',
    owner: ['me@example.com'],
    ignore: (uid) => uid === 'ours',
  });
}

function busy(...parts) {
  return read(...parts)
    .busy.map(({ start, end }) => `${start.toISOString().slice(5, 16)} ${end.toISOString().slice(11, 16)}`)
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
    'BEGIN:VTIMEZONE\nTZID:Customized Time Zone\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0900\nTZOFFSETTO:+0900\nEND:STANDARD\nEND:VTIMEZONE';
  expect(
    busy(zone, event('UID:a | DTSTART;TZID=Customized Time Zone:20261020T180000 | DURATION:PT1H')),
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

test('so is a file that was cut short', () => {
  expect(() => busyTimes('BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:a', { within })).toThrow('cut short');
});

const NINE = 'DTSTART:20261020T090000Z | DTEND:20261020T100000Z';
const AT_NINE = '10-20T09:00 10:00';
const THAT_DAY = '10-19T23:00 23:00';
const NEW_YORK = 'DTSTART;TZID=America/New_York:20261020T090000 | DURATION:PT1H';

test.for([
  [
    'a Windows zone that the file does not define',
    ['DTSTART;TZID=Pacific Standard Time:20261020T090000 | DURATION:PT1H'],
    ['10-20T16:00 17:00'],
  ],
  [
    'a zone with a prefix',
    ['DTSTART;TZID=/example.org/2005_1/Asia/Tokyo:20261020T180000 | DURATION:PT1H'],
    [AT_NINE],
  ],
  ['a zone that nobody knows', ['DTSTART;TZID=Somewhere:20261020T090000 | DURATION:PT1H'], [THAT_DAY]],
  [
    'a flight between zones',
    ['DTSTART;TZID=Europe/Paris:20261020T110000 | DTEND;TZID=Europe/London:20261020T110000'],
    [AT_NINE],
  ],
  ['a time with no zone', ['DTSTART:20261020T100000 | DTEND:20261020T110000'], [AT_NINE]],
  ['Outlook’s “free”', [`${NINE} | X-MICROSOFT-CDO-BUSYSTATUS:FREE`], []],
  ['Outlook’s “away”', [`${NINE} | TRANSP:TRANSPARENT | X-MICROSOFT-CDO-BUSYSTATUS:OOF`], [AT_NINE]],
  [
    'a meeting that the owner declined',
    [`${NINE} | ATTENDEE;PARTSTAT=DECLINED:MAILTO:Me@exam\n ple.com`],
    [],
  ],
  ['one that a guest declined', [`${NINE} | ATTENDEE;PARTSTAT=DECLINED:mailto:jo@example.com`], [AT_NINE]],
  [
    'a week skipped in UTC',
    [`${NEW_YORK} | RRULE:FREQ=WEEKLY;COUNT=3 | EXDATE:20261027T130000Z`],
    ['10-20T13:00 14:00', '11-03T14:00 15:00'],
  ],
  ['weeks skipped by date', [`${NINE} | RRULE:FREQ=WEEKLY | EXDATE;VALUE=DATE:20261027,20261103`], [AT_NINE]],
  ['an added date', [`${NINE} | RDATE:20261023T090000Z`], [AT_NINE, '10-23T09:00 10:00']],
  ['an added period', [`${NINE} | RDATE;VALUE=PERIOD:20261023T120000Z/PT3H`], [AT_NINE, '10-23T12:00 15:00']],
  [
    'a series that ends on its last repeat',
    ['DTSTART;TZID=Asia/Tokyo:20261020T180000 | DURATION:PT1H | RRULE:FREQ=DAILY;UNTIL=20261021T090000Z'],
    [AT_NINE, '10-21T09:00 10:00'],
  ],
  [
    'one that ends just before a repeat',
    [`${NEW_YORK} | RRULE:FREQ=DAILY;UNTIL=20261021T125959Z`],
    ['10-20T13:00 14:00'],
  ],
  ['one that ends on a date', [`${NINE} | RRULE:FREQ=DAILY;UNTIL=20261021`], [AT_NINE, '10-21T09:00 10:00']],
  [
    'the last Friday of each month',
    ['DTSTART:20150130T090000Z | DURATION:PT1H | RRULE:FREQ=MONTHLY;BYDAY=-1FR'],
    ['10-30T09:00 10:00'],
  ],
  [
    'a cancelled repeat',
    [`${NINE} | RRULE:FREQ=WEEKLY;COUNT=2`, 'RECURRENCE-ID:20261027T090000Z | STATUS:CANCELLED'],
    [AT_NINE],
  ],
  [
    'a move of this repeat and all later ones',
    [
      `${NINE} | RRULE:FREQ=WEEKLY`,
      'RECURRENCE-ID;RANGE=THISANDFUTURE:20261027T090000Z | DTSTART:20261027T150000Z | DURATION:PT2H',
    ],
    [AT_NINE, '10-27T15:00 17:00', '11-03T15:00 17:00'],
  ],
  [
    'a whole day on which the clocks change',
    ['DTSTART;VALUE=DATE:20261025 | DTEND;VALUE=DATE:20261026'],
    ['10-24T23:00 00:00'],
  ],
  ['a date that is not declared as one', ['DTSTART:20261020 | DTEND:20261021'], [THAT_DAY]],
  [
    'a broken description and an alarm',
    [`DESCRIPTION:One | two | BEGIN:VALARM | DURATION:PT5M | END:VALARM | ${NINE}`],
    [AT_NINE],
  ],
])('it reads %s', ([, events, times]) => {
  const parts = events.map((lines) => event(`UID:a | ${lines}`));
  expect([busy(...parts), read(...parts).unread]).toEqual([times, 0]);
});

test('it reads a list of free and busy times, and knows the owner by the calendar’s name', () => {
  const list =
    'BEGIN:VFREEBUSY\nDTSTART:20261001T000000Z\nDTEND:20261201T000000Z\nFREEBUSY:20261020T090000Z/20261020T100000Z\nEND:VFREEBUSY';
  expect(busy(list)).toEqual([AT_NINE]);
  expect(
    busy('X-WR-CALNAME:jo@example.com', event(`${NINE} | ATTENDEE;PARTSTAT=DECLINED:mailto:jo@example.com`)),
  ).toEqual([]);
});

test.for([
  'DTSTART:2026-10-22T09:00:00Z',
  'DTSTART:20261022T090000Z | DTEND:20261022T080000Z',
  'DTSTART:20261022T090000Z | RRULE:FREQ=SOMETIMES',
  'DTSTART:20261022T090000Z | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
  'DTSTART:20261022T090000Z | RRULE:FREQ=SECONDLY',
])('an event that makes no sense is counted, takes its day, and hides no other: %s', (odd) => {
  const parts = [event(`UID:odd | ${odd}`), event(`UID:a | ${NINE}`)];
  expect([busy(...parts), read(...parts).unread]).toEqual([[AT_NINE, '10-21T23:00 23:00'], 1]);
});
