import { getSchema } from '@tiptap/core';
import * as fc from 'fast-check';
import { marked } from 'marked';
import { diffIndices } from 'node-diff3';
import { expect, test } from 'vitest';
import { itemAt } from '#domain/catalogue/items.ts';
import { AS_HTML, withComponents } from '#domain/content/components.ts';
import { editYaml, fieldOf, readYaml } from '#domain/publishing/edit-yaml.ts';
import { joinParts, partsOf } from '#domain/publishing/file-parts.ts';
import { formOf } from '#domain/publishing/form.ts';
import { linesOf } from '#domain/publishing/merge.ts';
import { decodeText } from '#domain/text/decode-text.ts';
import { filesIn } from '#tooling/content/shipped-content.ts';
import { readBlocks } from './from-markdown.ts';
import { extensions } from './schema.ts';
import { writeBlocks } from './to-markdown.ts';

const schema = getSchema(extensions());
const documentOf = (nodes) =>
  schema.nodeFromJSON({ type: 'doc', content: nodes.map((node) => node.toJSON()) });
const nodesOf = (blocks) => blocks.map(({ node }) => node);
const looks = (markdown) =>
  marked
    .parse(withComponents('a.md', markdown, AS_HTML))
    .replace(/\s+/g, ' ')
    .trim();

/** Each plain value that a form shows, with its path. */
function valuesIn(field, value, path = []) {
  if (value === undefined || value === null) return [];
  const fields = field.fields ?? field.variants?.[value[field.by]].fields;
  if (fields) return fields.flatMap((one) => valuesIn(one, fieldOf(value, one.name), [...path, one.name]));
  if (typeof value !== 'object') return [{ path, set: value }];
  return Object.entries(value).flatMap(([key, entry]) =>
    valuesIn(field.of ?? {}, entry, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

const FOLDERS = ['content', 'tooling/content/defaults', 'tests/fixture/content'];

test.for(FOLDERS)('every file in %s passes through its editor unchanged', (folder) => {
  const files = [...filesIn(folder)].filter(([file]) => itemAt(file));
  expect(files.length).toBeGreaterThan(10);
  for (const [file, bytes] of files) {
    const text = decodeText(bytes);
    const parts = partsOf(file, text);
    const blocks = readBlocks(parts.body, schema);
    const values = valuesIn(formOf(itemAt(file).schema), readYaml(parts.yaml).value);
    const yaml = editYaml(parts.yaml, ...values);
    expect
      .soft(joinParts({ ...parts, yaml, body: writeBlocks(documentOf(nodesOf(blocks)), blocks) }), file)
      .toBe(text);
    // One new value is one changed place, but where entries borrow each other's values.
    for (const { path } of / &\w+ /.test(parts.yaml) ? [] : values.filter((_, index) => index % 40 === 0))
      expect
        .soft(
          diffIndices(linesOf(parts.yaml), linesOf(editYaml(parts.yaml, { path, set: 'New: words' }))),
          `${file} ${path}`,
        )
        .toHaveLength(1);
    // And if every block were edited, and so written afresh, it would still read the same.
    expect.soft(looks(writeBlocks(documentOf(nodesOf(blocks)), [])), file).toBe(looks(parts.body));
  }
});

test('an edit rewrites one block, and keeps what the editor does not understand', () => {
  const odd =
    'Setext\n---\n\n\n* star\n* list\n\nEdit me\n\n<!-- note -->\n\nA[^1] [b][c]\n\n[^1]: Note\n\n[c]: /d\n\n<Chart of={x} />\n\n# Big';
  const blocks = readBlocks(odd, schema);
  const edited = nodesOf(blocks).with(2, schema.node('paragraph', null, schema.text('<Callout> *now*')));
  expect(writeBlocks(documentOf(edited), blocks)).toBe(odd.replace('Edit me', '\\<Callout> \\*now\\*'));
});

test('typed words come back as those words, however they are marked', async () => {
  const words = fc
    .array(fc.constantFrom('a', 'Ł', ' ', '*', '_', '#', '[', ']', '<b>', '1.', '|', '\\', '&amp;', '`'), {
      minLength: 1,
    })
    .map((all) => all.join(''));
  const marks = fc.subarray(['link', 'bold', 'italic']);
  await fc.assert(
    fc.property(fc.array(fc.tuple(words, marks), { minLength: 1, maxLength: 4 }), (runs) => {
      const paragraph = schema.node(
        'paragraph',
        null,
        runs.map(([text, on]) =>
          schema.text(
            text,
            on.map((name) => schema.mark(name, { href: '/a b(c)' })),
          ),
        ),
      );
      const read = nodesOf(readBlocks(writeBlocks(documentOf([paragraph]), []), schema));
      expect(read.map(({ textContent }) => textContent).join()).toBe(paragraph.textContent.trim());
    }),
  );
});
