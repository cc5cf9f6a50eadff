import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextOpening, officeHours, officeSchema } from './office.ts';

const office = officeSchema.parse({
  days: 'monday, Tuesday, WEDNESDAY, Thursday, Friday',
  opens: '9:00',
  closes: '18:00',
  replyWithin: '',
});
const after = (moment) => nextOpening(office, 'Europe/London', new Date(moment));

test('the office opens at 09:00 on its own clock, also when the clocks change', () => {
  expect(officeHours(office)).toBe('Monday to Friday, 09:00 to 18:00');
  expect(officeHours({ ...office, days: ['Friday', 'Monday'] })).toBe('Monday and Friday, 09:00 to 18:00');
  expect(after('2026-10-23T16:59:00Z')).toBeNull();
  expect(after('2026-10-23T17:00:00Z')).toEqual(new Date('2026-10-26T09:00:00Z'));
});

test('at the next opening, it is open', async () => {
  const moments = fc.date({ min: new Date('2026-01-01'), max: new Date('2028-01-01'), noInvalidDate: true });
  await fc.assert(fc.property(moments, (now) => after(after(now) ?? now) === null));
});

test('the office stays closed through the owner’s days off', () => {
  const daysOff = [{ first: '2026-12-24', last: '2027-01-01' }];
  expect(nextOpening(office, 'Europe/London', new Date('2026-12-25T10:00Z'), daysOff)).toEqual(
    new Date('2027-01-04T09:00Z'),
  );
});
