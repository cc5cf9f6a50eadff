import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mentionedIn } from './mentions.ts';

const NAMES = [
  'Łukasz Sample',
  'Sam One',
  'Sam Two',
  'Sam One Junior',
  'Ελένη',
  '山田 太郎',
  'سارة',
  'Seán O’Sample',
];
const PEOPLE = NAMES.map((name) => ({ id: name, name }));

test.for([
  ['Thanks, @lukasz.', ['Łukasz Sample']],
  ['@Łukasz’s idea, and @ΕΛΕΝΗ', ['Łukasz Sample', 'Ελένη']],
  ['@Sam Two and @sam one', ['Sam Two', 'Sam One']],
  ['@Sam, which of you?', []],
  ['Write to me@lukasz.example', []],
  ['@ Łukasz at 5 @ the office, @Lukaszewski', []],
])('%s', ([text, named]) => expect(mentionedIn(text, PEOPLE)).toEqual(named));

test('a whole name after an @ finds its owner alone, whatever stands around it', async () => {
  const around = fc.stringMatching(/^[a-z ,.!]{0,20}$/);
  await fc.assert(
    fc.property(fc.constantFrom(...NAMES), around, around, (name, before, after) => {
      expect(mentionedIn(`${before} @${name}, ${after}`, [...PEOPLE, ...PEOPLE])).toEqual([name]);
      expect(mentionedIn(`${before} ${name}, ${after}`, PEOPLE)).toEqual([]);
    }),
  );
});
