import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { createElement, Fragment, type ReactNode } from 'react';

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  heading: 'strong',
  strong: 'strong',
  emphasis: 'em',
  delete: 'del',
  blockquote: 'blockquote',
  listItem: 'li',
  inlineCode: 'code',
  code: 'pre',
  tableRow: 'tr',
  tableCell: 'td',
};

function draw(node: Nodes, key: number): ReactNode {
  if (node.type === 'break') return <br key={key} />;
  const inner = 'children' in node ? node.children.map(draw) : 'value' in node ? node.value : null;
  if (node.type === 'list')
    return createElement(node.ordered ? 'ol' : 'ul', { key, start: node.start ?? undefined }, inner);
  if (node.type === 'table')
    return (
      <table key={key}>
        <tbody>{inner}</tbody>
      </table>
    );
  return createElement(TAGS[node.type] ?? Fragment, { key }, inner);
}

/**
 * A model's text. It can hold whatever a record or a page talked the model into, so nothing in it has an address: a
 * link is only its words, a picture is left out, and HTML is shown as it was written.
 */
export default function Markdown({ text }: { text: string }): ReactNode {
  const tree = fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  return (
    <div className="grid gap-2 wrap-anywhere whitespace-pre-wrap [&_blockquote]:border-l-2 [&_blockquote]:border-edge [&_blockquote]:pl-3 [&_ol]:list-decimal [&_ol,&_ul]:pl-5 [&_pre]:whitespace-pre-wrap [&_td]:border-b [&_td]:py-1 [&_td]:pr-2 [&_tr:first-child]:font-semibold [&_ul]:list-disc">
      {draw(tree, 0)}
    </div>
  );
}
