import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { inAmerican } from './american.ts';

/** These hold words to recognise, and none to show. */
const READ_NOT_SHOWN =
  /\.test\.|domain\/(care|place)\/|everyday-words|matching\/english|read-periods|transfer\/(columns|mailing)/;
/** The API's own documentation, for programmers. */
const DOCUMENTATION = ['summary', 'description', 'unaudited'];

function untaggedIn(file) {
  const text = readFileSync(file, 'utf8');
  if (inAmerican(text) === text) return [];
  const code = file.endsWith('.astro') ? text.replace(/^---([^]*?)---([^]*)$/, '$1;<>$2</>') : text;
  const found = [];
  (function visit(node) {
    if (
      ts.isImportDeclaration(node) ||
      (file.startsWith('functions') && DOCUMENTATION.includes(node.name?.text))
    )
      return;
    const template = ts.isTemplateLiteral(node) && !ts.isTaggedTemplateExpression(node.parent);
    const parts = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      : [node];
    const words =
      template || ts.isStringLiteral(node) || ts.isJsxText(node)
        ? parts.map((part) => part.text).join('x')
        : '';
    const isWording = /^[A-Z][a-z]| /.test(words) && !/^[A-Z]+ \//.test(words);
    if (isWording && inAmerican(words) !== words) found.push(`${file}: ${words.trim()}`);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file.replace('.astro', '.tsx'), code, ts.ScriptTarget.Latest, true));
  return found;
}

test('wording with a British word in it is tagged with spell', () => {
  const files = globSync('{domain,functions/src,src}/**/*.{ts,tsx,astro}').filter(
    (file) => !READ_NOT_SHOWN.test(file),
  );
  expect(files.flatMap(untaggedIn)).toEqual([]);
});

test('a capital is kept, and so is a longer word', () => {
  expect(inAmerican('Cancelled in a fortnight: tick the ticket')).toBe(
    'Canceled in two weeks: check the ticket',
  );
});
