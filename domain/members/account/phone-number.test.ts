import { expect, test } from 'vitest';
import { internationalNumber } from './phone-number.ts';

test.for(['07700 900123', '(07700) 900-123', '+44 (0)7700 900123', '+44 07700 900123', '0044 7700.900.123'])(
  '"%s" is read as a British mobile',
  (written) => {
    expect(internationalNumber(written)).toBe('+447700900123');
  },
);

test.for(['', '7700900123', '+44', 'call me'])('"%s" is not a number that can be texted', (written) => {
  expect(internationalNumber(written)).toBeUndefined();
});

test('a number with no country code is in the business’s own country, where that is known', () => {
  for (const written of ['(312) 555-0142', '1-312-555-0142', '+1 312 555 0142'])
    expect(internationalNumber(written, '1')).toBe('+13125550142');
  expect([internationalNumber('07700 900123', '1'), internationalNumber('07700 900123', null)]).toEqual([
    undefined,
    undefined,
  ]);
});
