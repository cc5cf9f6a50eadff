import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { closestOf } from './closest.ts';
import { matcher } from './matcher.ts';

const CANDIDATES = [
  { question: 'How do I prune a pear tree?', text: 'In winter, with a sharp saw.' },
  { question: 'When is the harvest?', alsoAsked: ['Which month do you pick the apples?'] },
  { question: 'Can I bring a ladder?', alsoAsked: ['I do not own a ladder'] },
  { question: 'What does delivery cost?' },
  { question: 'Did I water the orchard?' },
  { question: 'Should I water the orchard in a drought?' },
];
const match = matcher(CANDIDATES, [['cost', 'set me back', 'price']]);
const sureOf = (message, occasion) => match(message, occasion).sure?.question;
const offered = (message) => closestOf(match(message).ranked).map(({ candidate }) => candidate.question);

test.for([
  ['pruning pear trees', 'How do I prune a pear tree?'],
  ['when is the harvets', 'When is the harvest?'],
  ['Hi! Which month do u pick apples?', 'When is the harvest?'],
  ['What will delivery set me back?', 'What does delivery cost?'],
  ['I don’t own ladders', 'Can I bring a ladder?'],
])('it is sure of “%s”', ([message, question]) => {
  expect(sureOf(message)).toBe(question);
});

test.for([
  ['How do I prune a pear tree in Peru?', 'How do I prune a pear tree?'],
  ['How do I not prune a pear tree?', 'How do I prune a pear tree?'],
  ['Do I need a sharp saw?', 'How do I prune a pear tree?'],
  ['I ordered a tractor from your cousin. What does delivery cost?', 'What does delivery cost?'],
  ['Should I water the orchard?', 'Did I water the orchard?'],
  ['When is the harvest, and can I bring a ladder?', 'Can I bring a ladder?'],
])('it only offers an answer to “%s”', ([message, question]) => {
  expect(sureOf(message)).toBeUndefined();
  expect(offered(message)).toContain(question);
});

test('words that a candidate takes for itself do not count against it', () => {
  expect(sureOf('Did I water the orchard on Tuesday?')).toBeUndefined();
  expect(sureOf('Did I water the orchard on Tuesday?', { takes: () => 'on Tuesday' })).toBe(
    'Did I water the orchard?',
  );
});

test('the answer about one of several things comes first only if the message names it', () => {
  const crates = ['Tiny', 'Small', 'Large', 'Huge'].map((size) => ({
    question: `What is the price of the ${size} Crate?`,
    name: `${size} Crate`,
  }));
  const first = (message) =>
    matcher([...crates, { question: 'What is on the price list?' }], [])(message).ranked[0].candidate;
  expect(first('What is the price?').name).toBeUndefined();
  expect(first('What is the price of a large one?').name).toBe('Large Crate');
});

test('a wording that two candidates share is offered for both', () => {
  const { sure, ranked } = matcher(
    CANDIDATES.slice(0, 2).map((one) => ({ ...one, alsoAsked: ['Any tips?'] })),
    [],
  )('any tips');
  expect([sure, closestOf(ranked).length]).toEqual([undefined, 2]);
});

const word = fc.oneof(
  fc.constantFrom('not', 'how', 'pear', 'cost', 'the', '?', '山田', 'constructor'),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);
const sentence = fc.array(word, { maxLength: 8 }).map((words) => words.join(' ').trim());

test('a question’s own words always match it, whatever else there is', async () => {
  const candidates = fc.uniqueArray(
    fc.record({ question: sentence.filter(Boolean), alsoAsked: fc.array(sentence, { maxLength: 3 }) }),
    {
      selector: ({ question }) => question,
      minLength: 1,
      maxLength: 6,
    },
  );
  await fc.assert(
    fc.property(
      candidates,
      fc.array(fc.array(sentence, { maxLength: 3 }), { maxLength: 3 }),
      (all, synonyms) => {
        const own = matcher(all, synonyms);
        for (const candidate of all) expect(own(candidate.question).sure).toBe(candidate);
      },
    ),
  );
});

test('any message gets scores from 0 to 1, the best first, and only the best can be sure', async () => {
  await fc.assert(
    fc.property(sentence, (message) => {
      const { sure, ranked } = match(message);
      const scores = ranked.map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score > 0 && score <= 1).sort((a, b) => b - a));
      expect([undefined, ranked[0]?.candidate]).toContain(sure);
    }),
  );
});

test('a “not”, or a word that it does not know, is enough to stop it being sure', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...CANDIDATES),
      fc.constantFrom('not', 'never', 'zeppelin', 'Łódź'),
      fc.nat(),
      ({ question }, added, at) => {
        const words = question.split(' ');
        expect(sureOf(words.toSpliced(at % words.length, 0, added).join(' '))).toBeUndefined();
      },
    ),
  );
});
