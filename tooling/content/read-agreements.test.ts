import { expect, test } from 'vitest';
import { linesOf } from '#domain/coaching/agreements/template.ts';
import { readAgreement } from './read-agreements.ts';

const read = (words) =>
  readAgreement(
    { id: 'terms', file: 'content/agreements/terms.md', fields: { title: 'Terms' }, words },
    { conditions: { uk: false }, site: { url: 'https://example.com' } },
  );

test('an agreement has a wording with a sponsor and one without, and writes its links out', () => {
  const { alone, sponsored } = read(
    '## Who\n\n**{client}** agrees to [our *terms*](/terms).\n\n1. One\n2. {sponsor} pays {if sponsor}\n3. Abroad {if uk}\n',
  );
  const lines = ['Who', '{client} agrees to our terms (https://example.com/terms).', 'One'];
  expect(linesOf(alone)).toEqual(lines);
  expect(linesOf(sponsored)).toEqual([...lines, '{sponsor} pays']);
});

test.each([
  ['Dear {clinet}', '{clinet} cannot be filled in; use {client}'],
  ['{sponsor} pays', 'end each line that has {sponsor} with {if sponsor}'],
  ['They pay {if sponser}', '{if sponser} is not known'],
  ['| a |\n| - |\n| b |', 'cannot hold a table'],
  ['See ![this](a.png)', 'cannot hold a picture'],
  ['- One\n  - Two', 'more than one paragraph in an item'],
  ['', 'write the agreement'],
  ['word '.repeat(13_000), 'at most 60,000 characters'],
])('mistake %# is refused before anybody can sign it', (words, says) => {
  expect(() => read(words)).toThrow(says);
});
