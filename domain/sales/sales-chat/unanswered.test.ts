import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupAlike, timesAsked } from './unanswered.ts';

const question = fc.record({
  chatId: fc.constantFrom('a', 'b', 'c'),
  text: fc
    .array(fc.constantFrom('is', 'charity', 'rates', 'German', 'dog', '東京'), { minLength: 1, maxLength: 4 })
    .map((words) => words.join(' ')),
});

test('each question is in one group, with any in the same words, and the most asked come first', async () => {
  await fc.assert(
    fc.property(fc.array(question), (questions) => {
      const groups = groupAlike(questions);
      expect(groups.flat()).toHaveLength(questions.length);
      for (const { text } of questions)
        expect(groups.filter((group) => group.some((one) => one.text === text))).toHaveLength(1);
      expect(groups.map(timesAsked)).toEqual(groups.map(timesAsked).sort((a, b) => b - a));
    }),
  );
});
