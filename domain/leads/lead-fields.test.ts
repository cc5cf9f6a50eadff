import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEAD_FIELD_NAMES, mergeDetails } from './lead-fields.ts';

const details = fc.dictionary(fc.constantFrom(...LEAD_FIELD_NAMES), fc.string({ minLength: 1 }));

test('a later form fills gaps and replaces nothing', () => {
  fc.assert(
    fc.property(details, details, (known, given) => {
      const merged = mergeDetails(known, given);
      for (const field of LEAD_FIELD_NAMES) expect(merged[field]).toBe(known[field] ?? given[field]);
    }),
  );
});
