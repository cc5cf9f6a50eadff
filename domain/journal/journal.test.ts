import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeSave } from './entry.ts';
import { BLANK, keepBoth } from './parts.ts';
import { matches, searchStem, stemsOf } from './search.ts';

test('one tab’s saves, in any order and repeated, never conflict and end on its last', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1 }), (sequences) => {
      let stored;
      for (const sequence of sequences) {
        const writer = { id: 'tab', sequence };
        const verdict = judgeSave(stored, { writer, baseRevision: 0 });
        expect(verdict).not.toBe('conflict');
        if (verdict === 'write') stored = { writer, revision: (stored?.revision ?? 0) + 1 };
      }
      expect(stored.writer.sequence).toBe(Math.max(...sequences));
    }),
  );
});

test('keeping both versions loses neither', async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string(), (theirs, mine) => {
      const { mind } = keepBoth({ ...BLANK, mind: theirs }, { ...BLANK, mind: mine });
      expect([mind.includes(theirs), mind.includes(mine)]).toEqual([true, true]);
    }),
  );
});

test('the start of any word finds its entry, in any case', async () => {
  const word = fc.stringMatching(/^[a-zéü]{1,9}$/);
  await fc.assert(
    fc.property(
      fc.array(word, { minLength: 1 }),
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      (words, pick, length) => {
        const parts = { ...BLANK, heart: words.join(', ') };
        const search = words[pick % words.length].slice(0, length).toUpperCase();
        expect(stemsOf(parts)).toContain(searchStem(search));
        expect(matches(parts.heart, search)).toBe(true);
      },
    ),
  );
});
