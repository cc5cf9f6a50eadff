import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readYaml } from './edit-yaml.ts';
import { keysIn, withEntry, withoutEntries } from './offered-entries.ts';

const [ONE, TWO] = ['1', 'e'].map((digit) => `m-${digit.repeat(32)}`);
const words = fc
  .array(fc.oneof(fc.string(), fc.constantFrom('\n- ', ': ', ' # ', '*a', '"', "'", '山田', '\n---\n', 'no')))
  .map((parts) => `a${parts.join('')}z`);
const file = fc.constantFrom('', '[]\n', '# A note\n- quote: Old\n', '- { quote: Old }\n');

test('offered words stay text, and leave without a trace', async () => {
  await fc.assert(
    fc.property(file, words, words, (text, first, second) => {
      const before = readYaml(text).value ?? [];
      const both = withEntry(withEntry(text, ONE, { quote: first }), TWO, { quote: second });
      const kept = { quote: second, offered: TWO };
      expect(readYaml(both).value).toEqual([...before, { quote: first, offered: ONE }, kept]);
      expect(keysIn(both)).toEqual([ONE, TWO]);
      expect(readYaml(withoutEntries(both, [ONE])).value).toEqual([...before, kept]);
      expect(withoutEntries(both, [ONE, TWO]).trim()).toBe(text.trim() || '[]');
    }),
  );
});

test('a draft with a mistake takes no entry, but still gives one up', () => {
  const broken = `- quote: 'Unclosed\n- quote: Theirs\n  offered: ${ONE}\n- quote: Other\n`;
  expect(withEntry(broken, TWO, {})).toBeUndefined();
  expect(withoutEntries(broken, [ONE])).toBe("- quote: 'Unclosed\n- quote: Other\n");
});
