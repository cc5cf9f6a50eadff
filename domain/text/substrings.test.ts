import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyFor, matchesSearch, searchKeys } from './substrings.ts';

const finds = (search, ...texts) =>
  searchKeys(...texts).includes(keyFor(search)) && matchesSearch(search, texts);

test('any part of a name or an address finds it, in any case', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'abcÉéñø@.-9 李😀'), maxLength: 60 });
  await fc.assert(
    fc.property(text, fc.nat(59), fc.nat(59), (whole, one, other) => {
      const part = [...whole].slice(Math.min(one, other), Math.max(one, other) + 1).join('');
      fc.pre(part.trim() !== '');
      expect(finds(part.toUpperCase(), 'another text', whole)).toBe(true);
    }),
  );
});

test.for([
  ['zoe  obrien', 'Zoë O’Brien'],
  ["O'BRIEN", 'Zoë O’Brien'],
  ['soren strauss', 'Søren Strauß'],
  ['Jose\u0301', 'José'],
])('"%s" finds %s', ([search, name]) => {
  expect(finds(search, name)).toBe(true);
});

test('a long search that shares only its key finds nothing, and a long text has few keys', () => {
  expect(finds('ann.example@one.test', 'ann.example@two.test')).toBe(false);
  const long = Array.from({ length: 250 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join('');
  expect(searchKeys(long).length).toBeLessThan(900);
});
