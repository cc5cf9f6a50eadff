import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onDisk } from '#tooling/content/content-path.ts';
import { EDITABLE, editLink } from './editable.ts';

test('each link in the console leads to content that exists', () => {
  const listed = Object.values(EDITABLE).flatMap(Object.values);
  expect([onDisk('content'), 'tooling/content/defaults'].flatMap((folder) => readdirSync(folder))).toEqual(
    expect.arrayContaining(listed),
  );
  expect(['site.yaml', 'blog'].map((path) => editLink('https://github.com/you/kokoro', path))).toEqual([
    'https://github.com/you/kokoro/edit/main/content/site.yaml',
    'https://github.com/you/kokoro/tree/main/content/blog',
  ]);
});
