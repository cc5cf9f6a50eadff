import { expect, test } from 'vitest';
import { letterHtml } from './letter.ts';

test('text in an email stays text', async () => {
  const text = '<img src=x>';
  const letter = {
    subject: text,
    heading: text,
    paragraphs: [text],
    reason: text,
    action: { label: text, url: `https://example.com/">${text}` },
  };
  const html = await letterHtml(letter, { name: text });
  expect(html).toContain('&lt;img src=x&gt;');
  expect(html).not.toContain('<img');
});
