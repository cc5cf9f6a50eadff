import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inboxOf } from './address.ts';
import { emailAddress } from './fields.ts';

const INVISIBLE = ['\u200b', '\u200e', '\u202a', '\u202c', '\u2060', '\ufeff', '\u00ad', '\ufe0f'];

test('an address pasted with invisible characters anywhere reads as the clean one', async () => {
  const address = 'Zoë.Sample@example.com';
  const insertions = fc.array(fc.tuple(fc.nat(address.length), fc.constantFrom(...INVISIBLE)));
  await fc.assert(
    fc.property(insertions, (marks) => {
      const pasted = marks.reduce((text, [at, mark]) => text.slice(0, at) + mark + text.slice(at), address);
      expect(emailAddress.parse(`\u00a0${pasted} `)).toBe('zoë.sample@example.com');
    }),
  );
});

test('tags, and dots at Gmail, lead to the same inbox', () => {
  expect(['a.b+1@gmail.com', 'ab@googlemail.com', 'a.b+x+y@example.com'].map(inboxOf)).toEqual([
    'ab@gmail.com',
    'ab@gmail.com',
    'a.b@example.com',
  ]);
});
