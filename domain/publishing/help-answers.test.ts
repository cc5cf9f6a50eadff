import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameWords } from '#domain/text/words.ts';
import { answersIn, topicsIn, withAnswer, withWording } from './help-answers.ts';

const HELP = `# Kept.
- title: First
  questions:
    - question: Why?
      answer: Because.
    - question: When?
      alsoAsked: ['How soon?']
      answer: Now.
`;

const words = fc
  .array(
    fc.oneof(fc.constantFrom(': ', '# ', '- ', '"', "'", '[', '*a', 'null', '12', '山田'), fc.string()),
    { maxLength: 5 },
  )
  .map((parts) => parts.join('').trim())
  .filter((text) => !['', 'Why?', 'When?', 'How soon?'].some((known) => sameWords(known, text)));

test('a visitor’s words stay text in the file, once, and change nothing else', async () => {
  await fc.assert(
    fc.property(words, fc.nat(1), fc.constantFrom('First', 'Second'), (wording, place, topic) => {
      const before = answersIn(HELP);
      const worded = withWording(HELP, before[place], wording);
      expect(answersIn(worded)).toEqual(
        before.with(place, { ...before[place], alsoAsked: [...before[place].alsoAsked, wording] }),
      );
      expect(withWording(worded, answersIn(worded)[place], wording)).toBe(worded);

      const answered = withAnswer(HELP, topic, { question: wording, answer: wording });
      expect(answersIn(answered)).toMatchObject([...before, { question: wording, answer: wording }]);
      expect([topicsIn(answered).at(-1), answered.startsWith('# Kept.')]).toEqual([topic, true]);
    }),
  );
});
