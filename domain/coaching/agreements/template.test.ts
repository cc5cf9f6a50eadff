import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANKS, fillIn, linesOf } from './template.ts';

const name = fc
  .array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('{coach}', '**', '$&', '<b>', '# ')))
  .map((parts) => parts.join(''));

test('a name goes in once and as it is, whatever it holds', async () => {
  const blanks = fc.record(Object.fromEntries(BLANKS.map((blank) => [blank, name])));
  await fc.assert(
    fc.property(blanks, (given) => {
      const filled = fillIn(
        [
          { type: 'paragraph', text: [{ text: '{client}', style: 'bold' }, { text: ' and {coach}' }] },
          { type: 'list', items: [{ text: [{ text: '{sponsor} pays' }] }] },
        ],
        given,
      );
      expect(linesOf(filled)).toEqual([`${given.client} and ${given.coach}`, `${given.sponsor} pays`]);
      expect(filled[0].text.map(({ style }) => style)).toEqual(['bold', undefined]);
    }),
  );
});
