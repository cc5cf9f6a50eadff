import { expect, test } from 'vitest';
import * as z from 'zod';
import { linesThatHold } from './conditions.ts';
import { parseYaml } from './parse-yaml.ts';

const CONDITIONS = { blog: true, 'brand-score': false };
const read = (text) => parseYaml('content/a.yaml', text, z.unknown(), {}, CONDITIONS);

test('an entry goes with its part, whole, and one that stays loses only its marker', () => {
  const text = '- Articles {if blog}\n- Score {If Brand Score}\n- title: Kept\n  rows:\n    - label: Gone {if brand-score}\n      value: 3\n';
  expect(read(text)).toEqual(['Articles', { title: 'Kept', rows: [] }]);
  expect(linesThatHold('One {if blog}\n- Two {if brand-score}\nThree', CONDITIONS)).toBe('One\nThree');
});

test('a marker that can do nothing is refused, with its line', () => {
  expect(() => read('- a\n- b {if yoga}')).toThrow('line 2: {if yoga} is not known. Use one of: blog, brand-score');
  expect(() => read('title: a {if blog}')).toThrow('works only in an entry of a list');
});
