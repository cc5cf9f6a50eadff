import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tagKey } from '../leads/tags.ts';
import { MOST_RULES } from './broadcasts/segments.ts';
import { testOf } from './rules.ts';

test('any rules make a query that Firestore takes, and none is dropped', async () => {
  const rule = fc.record({
    join: fc.constantFrom('and', 'or', 'or', 'not'),
    kind: fc.constant('tag'),
    value: fc.string(),
  });
  await fc.assert(
    fc.property(fc.array(rule, { maxLength: MOST_RULES, size: 'max' }), (rules) => {
      const { needs, bars } = testOf({ segment: 'everyone', rules });
      expect(needs.reduce((ways, traits) => ways * traits.length, bars.length || 1)).toBeLessThanOrEqual(30);
      expect([...needs.flat(), ...bars]).toHaveLength(rules.length + 1);
    }),
  );
});

test('a tag is the same in any case', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'aßẞΣςσόŁłǆЖж東, ') }), (tag) => {
      expect([tag.toUpperCase(), tag.toLowerCase()].map(tagKey)).toEqual([tagKey(tag), tagKey(tag)]);
    }),
  );
});
