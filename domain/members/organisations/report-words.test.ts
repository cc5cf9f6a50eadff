import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { suggestionAfter } from './report-words.ts';

const words = fc.record({ goals: fc.constantFrom('', 'a', 'A'), progress: fc.constantFrom('', 'b', 'b.') });
const state = fc.constantFrom('waiting', 'approved', 'answered');

test('a suggestion is approved only while it is word for word what is shown, and waits until it is seen', async () => {
  const at = new Date(1000);
  await fc.assert(
    fc.property(words, words, state, fc.boolean(), (suggested, saved, state, wasSeen) => {
      const seenAt = new Date(wasSeen ? at : 0).toISOString();
      const after = suggestionAfter({ ...suggested, state, at, coachId: 'c' }, saved, seenAt);
      const isSame = JSON.stringify(suggested) === JSON.stringify(saved);
      expect(after).toMatchObject({ ...suggested });
      expect(after.state === 'approved').toBe(isSame);
      expect(after.state === 'waiting').toBe(!isSame && state === 'waiting' && !wasSeen);
    }),
  );
});
