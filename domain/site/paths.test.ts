import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { returnPath } from './paths.ts';

test('a path on this site is returned to, with its query', () => {
  expect(returnPath('/daily-practice?id=a#b')).toBe('/daily-practice?id=a#b');
});

test('no value of next leads off the site', async () => {
  const pieces = fc.constantFrom(
    '/',
    '//',
    '\\',
    '.',
    '..',
    '\t',
    '\n',
    '@',
    'example.com',
    'https:',
    'javascript:',
    '%2f',
  );
  await fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const path = returnPath(`/${parts.join('')}`) ?? '/';
      expect(new URL(path, 'https://site.test').origin).toBe('https://site.test');
    }),
    { numRuns: 2000 },
  );
});
