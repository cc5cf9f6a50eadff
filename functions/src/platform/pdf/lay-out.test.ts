import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { layOut } from './lay-out.ts';

const linesOf = (text, width = 100) => layOut([{ text }], 'text', width, (piece) => piece.length).lines;
const read = (pieces) => pieces.map(({ text }) => text).join('');

test.for([
  'Łukasz Żółć',
  'Nguyễn Thị Hường',
  'Ελένη',
  'a → b ≥ ✓',
  'Дмитрий Ґалаґан',
  '山田 太郎',
  '张伟 陳黃',
  '김민준',
  'سارة',
  'שרה',
  'प्रिया',
  'สมชาย',
  'অনন্যা',
  'கார்த்திக்',
])('each letter of %s has a shape in its font, in every face', (text) => {
  for (const face of ['heading', 'text', 'italic', 'bold']) {
    const [pieces] = layOut([{ text }], face, 100, () => 1).lines;
    expect(read(pieces)).toBe(text);
    for (const piece of pieces)
      expect(
        create(readFileSync(piece.font))
          .layout(piece.text)
          .glyphs.map(({ id }) => id),
      ).not.toContain(0);
  }
});

test('words that run from right to left are placed so, with numbers and brackets the right way round', () => {
  expect(read(linesOf('By سارة أحمد today')[0])).toBe('By أحمد سارة today');
  expect(read(linesOf('שלום (2026) עולם')[0])).toBe('עולם (2026) שלום');
});

test('a line breaks between words and not where the font changes, unless one word is too long', () => {
  expect(linesOf('Ask Dvořák now', 8).map(read)).toEqual(['Ask', 'Dvořák', 'now']);
  expect(linesOf('abcdefghij', 4).map(read)).toEqual(['abcd', 'efgh', 'ij']);
});
