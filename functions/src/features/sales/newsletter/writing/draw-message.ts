import { html } from 'hono/html';
import type { Definition, Image, Link, Nodes, Root } from 'mdast';
import { LAYOUT_TABLE, linesOf, TEXT_WIDTH, TYPE, type Html, type Look } from '#platform/mail/layout.ts';

/** What a message's drawing leaves to its email. */
export interface Pen {
  look: Look;
  /** Fills in the placeholders. */
  words(text: string): string;
  link(url: string, label: string): string;
  picture(url: string): { src: string; width: number };
}

interface Drawn {
  html: Html | string;
  text: string;
}

const NOTHING: Drawn = { html: '', text: '' };

/** A message as an email's two parts. Whatever is not Markdown, HTML included, stays text. */
export function drawMessage(root: Root, pen: Pen): Drawn {
  const { look } = pen;
  const definitions = root.children.filter((node): node is Definition => node.type === 'definition');

  function all(nodes: Nodes[], between = '', isTight = false): Drawn {
    const parts = nodes.map((node) => draw(node, isTight));
    const texts = parts.map(({ text }) => text);
    return { html: html`${parts.map((part) => part.html)}`, text: texts.filter(Boolean).join(between) };
  }

  function wrap(inside: Drawn, around: (inner: Drawn['html']) => Html, text = inside.text): Drawn {
    return { html: around(inside.html), text };
  }

  function link({ url, children }: Pick<Link, 'url' | 'children'>): Drawn {
    const inside = all(children);
    const href = pen.link(url, inside.text);
    if (!href) return inside;
    return wrap(
      inside,
      (inner) => html`<a href="${href}" ${look('link')}>${inner}</a>`,
      `${inside.text} (${href})`,
    );
  }

  function picture({ url, alt }: Pick<Image, 'url' | 'alt'>): Drawn {
    const { src, width } = pen.picture(url);
    const style = 'display:block;max-width:100%;height:auto;border:0;border-radius:8px';
    const shown = html`<img src="${src}" alt="${alt ?? ''}" width="${Math.min(width, TEXT_WIDTH)}" style="${style}" />`;
    return { html: shown, text: alt ? `[${alt}]` : '' };
  }

  function draw(node: Nodes, isTight = false): Drawn {
    switch (node.type) {
      case 'text':
      case 'html': {
        const text = pen.words(node.value.replaceAll('\n', ' '));
        return { html: html`${text}`, text };
      }
      case 'break':
        return { html: html`<br />`, text: '\n' };
      case 'strong':
        return wrap(all(node.children), (inner) => html`<b>${inner}</b>`);
      case 'emphasis':
        return wrap(all(node.children), (inner) => html`<i>${inner}</i>`);
      case 'delete':
        return wrap(all(node.children), (inner) => html`<s>${inner}</s>`);
      case 'inlineCode':
        return { html: html`<code>${node.value}</code>`, text: node.value };
      case 'link':
        return link(node);
      case 'image':
        return picture(node);
      case 'linkReference':
      case 'imageReference': {
        const url = definitions.find(({ identifier }) => identifier === node.identifier)?.url ?? '';
        return node.type === 'linkReference' ? link({ ...node, url }) : picture({ ...node, url });
      }
      case 'paragraph':
        return isTight
          ? all(node.children)
          : wrap(all(node.children), (inner) => html`<p dir="auto" style="${TYPE.block}">${inner}</p>\n`);
      case 'heading':
        return wrap(all(node.children), (inner) =>
          node.depth <= 2
            ? html`<h2 dir="auto" ${look('ink', TYPE.heading)}>${inner}</h2>\n`
            : html`<h3 dir="auto" ${look('ink', TYPE.subheading)}>${inner}</h3>\n`,
        );
      case 'list': {
        const first = node.start ?? 1;
        const items = node.children.map(({ children }) =>
          all(children, '\n', children.filter(({ type }) => type === 'paragraph').length === 1),
        );
        const inner = items.map((item) => html`<li style="margin:0 0 6px">${item.html}</li>\n`);
        const style = 'margin:0 0 16px 24px;padding:0';
        return {
          html: node.ordered
            ? html`<ol start="${first}" style="${style}">${inner}</ol>`
            : html`<ul style="${style}">${inner}</ul>`,
          text: items
            .map(
              ({ text }, index) =>
                `${node.ordered ? `${first + index}.` : '-'} ${text.replaceAll('\n', '\n  ')}`,
            )
            .join('\n'),
        };
      }
      case 'blockquote': {
        const inside = all(node.children, '\n\n');
        const cell = look('wash', `${TYPE.text};padding:16px 20px 0;border-left:3px solid`);
        return wrap(
          inside,
          (inner) =>
            html`<table ${LAYOUT_TABLE} width="100%" style="${TYPE.block}"><tr><td ${cell}>${inner}</td></tr></table>\n`,
          inside.text.replace(/^/gm, '> '),
        );
      }
      case 'code':
        return {
          html: html`<p ${look('wash', `${TYPE.block};padding:12px;font-family:monospace;white-space:pre-wrap`)}>${linesOf(node.value)}</p>\n`,
          text: node.value,
        };
      case 'thematicBreak':
        return {
          html: html`<hr ${look('ink', 'margin:24px 0;border:0;border-top:1px solid')} />\n`,
          text: '---',
        };
      case 'table': {
        const rows = node.children.map((row) => row.children.map((cell) => all(cell.children)));
        const style = look('ink', `${TYPE.text};padding:8px 12px 8px 0;border-bottom:1px solid`);
        const inner = rows.map(
          (cells, index) =>
            html`<tr>${cells.map((cell) =>
              index === 0
                ? html`<th align="left" ${style}>${cell.html}</th>`
                : html`<td valign="top" ${style}>${cell.html}</td>`,
            )}</tr>\n`,
        );
        return {
          html: html`<table cellpadding="0" cellspacing="0" width="100%" style="${TYPE.block}">${inner}</table>`,
          text: rows.map((cells) => cells.map(({ text }) => text).join(' | ')).join('\n'),
        };
      }
      case 'footnoteReference':
        return { html: html`<sup>${node.label}</sup>`, text: `[${node.label}]` };
      case 'footnoteDefinition': {
        const inside = all(node.children, ' ', true);
        return wrap(
          inside,
          (inner) => html`<p ${look('muted', TYPE.small)}>${node.label}. ${inner}</p>\n`,
          `[${node.label}] ${inside.text}`,
        );
      }
      default:
        return NOTHING;
    }
  }

  return all(root.children, '\n\n');
}
