import { expect, test } from 'vitest';
import { addDays } from './calendar.ts';
import { orderOf, readDay } from './read-day.ts';

test.for([
  '2024-03-05',
  '2024-03-05 09:05:00',
  '2024-03-05T23:05:00-08:00',
  '2024/3/5 14:31:55 UTC',
  '05/03/2024 09:05',
  '5.3.24',
  '5 March 2024',
  '05-Mar-24',
  'Tuesday, March 5th, 2024 9:05 AM',
  'Tue Mar 05 09:05:00 2024',
  '45356,38',
])('%s is the fifth of March', (text) => {
  expect(readDay(text, 'day-first')).toBe('2024-03-05');
});

test.for(['', 'yes', 'March', 'March 2024', '31/02/2024', '2024-13-01', '1709629500'])(
  '“%s” is no day',
  (text) => {
    expect(readDay(text, 'day-first')).toBeUndefined();
  },
);

test('a column reads back as it was written in either order, or is said to be unclear', () => {
  for (const [locale, order] of [
    ['en-GB', 'day-first'],
    ['de', 'day-first'],
    ['en-US', 'month-first'],
  ])
    for (let start = 0; start < 366; start += 5) {
      const days = [0, 3, 7].map((more) => addDays('2024-01-01', start + more));
      const written = days.map((day) => new Date(day).toLocaleDateString(locale, { timeZone: 'UTC' }));
      expect(orderOf(written)).toBe(days.some((day) => day.slice(8) > '12') ? order : undefined);
      expect(written.map((text) => readDay(text, order))).toEqual(days);
    }
});
