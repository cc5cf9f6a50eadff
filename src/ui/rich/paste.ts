import { shifted, type Way } from './shifted.ts';

const BLOCKS = 'p, h1, h2, h3, h4, h5, h6, li, td, th';

/** Word writes a list as paragraphs, each with its level in a style and its bullet as text. */
function mendWordLists(page: Document): void {
  const open: HTMLElement[] = [];
  let group = '';
  for (const paragraph of page.querySelectorAll<HTMLElement>('p[data-word-list]')) {
    const [, id = '', level = '1'] = /(\w+) level(\d+)/.exec(paragraph.dataset.wordList ?? '') ?? [];
    const marker = paragraph.querySelector('[data-word-list=Ignore]');
    const tag = /^\(?\w+[.)]/.test(marker?.textContent.trim() ?? '') ? 'ol' : 'ul';
    marker?.remove();
    if (paragraph.previousElementSibling !== open[0] || (id !== group && level === '1')) open.length = 0;
    group = id;
    open.length = Math.min(open.length, Number(level));
    if (open.length < Number(level)) {
      const list = page.createElement(tag);
      if (open.length > 0) open.at(-1)?.lastElementChild?.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(page.createElement('li')).append(paragraph);
  }
}

function rename(element: Element, tag: string): void {
  const other = element.ownerDocument.createElement(tag);
  for (const name of ['colspan', 'rowspan'])
    if (element.hasAttribute(name)) other.setAttribute(name, element.getAttribute(name) ?? '');
  other.append(...element.childNodes);
  element.replaceWith(other);
}

function shift(element: Element, way: Way): void {
  const { digits, sign } = shifted(element.textContent, way);
  if (digits) element.replaceWith(digits);
  else element.prepend(sign);
}

function blobOf(dataUrl: string): Blob | undefined {
  const [, type, base64] = /^data:(image\/[\w+.-]+);base64,([\w+/=\s]*)$/.exec(dataUrl) ?? [];
  return base64
    ? new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type })
    : undefined;
}

/**
 * HTML from Word, Google Docs or a web page, in the shapes that the editor knows. `hold` is handed each picture that came
 * with it, and gives that a ticket. `lost` counts those that stayed behind at their source.
 */
export function tidyPasted(
  html: string,
  hold: (picture: Blob) => string | undefined,
): { html: string; lost: number } {
  if (html.includes('data-pm-slice')) return { html, lost: 0 };
  // A style sheet would be refused by the content security policy even here.
  const marked = html
    .replace(/<style[^]*?<\/style>/gi, '')
    .replace(/style=(['"])[^>]*?mso-list:\s*([^;'"]+)[^>]*?\1/g, 'data-word-list="$2"');
  const page = new DOMParser().parseFromString(marked, 'text/html');
  const all = (selector: string): HTMLElement[] => [...page.querySelectorAll<HTMLElement>(selector)];

  mendWordLists(page);
  // Google Docs puts an inner list beside its item, and not in it.
  for (const inner of all('li + :is(ul, ol)')) inner.previousElementSibling?.append(inner);
  // A cell of a Markdown table holds only a line of words.
  for (const item of all(':is(td, th) li')) (item.querySelector('p') ?? item).prepend('• ');
  for (const block of all(
    ':is(td, th) :is(p, div, br, ul, ol, li, blockquote, pre, h1, h2, h3, h4, h5, h6, table, tbody, thead, tr, td, th)',
  ))
    block.replaceWith(...block.childNodes, ' ');
  for (const raised of all('sup, [style*="vertical-align:super"], [style*="vertical-align: super"]'))
    shift(raised, 'raised');
  for (const lowered of all('sub, [style*="vertical-align:sub"], [style*="vertical-align: sub"]'))
    shift(lowered, 'lowered');
  for (const element of all('h1, p.MsoTitle')) rename(element, 'h2');
  for (const element of all('h5, h6')) rename(element, 'h4');
  for (const cell of all('table').flatMap((table) => [...(table.querySelector('tr')?.children ?? [])]))
    rename(cell, 'th');
  for (const element of all('br.Apple-interchange-newline, b > br')) element.remove();
  for (const link of all('a')) {
    const address = URL.parse(link.getAttribute('href') ?? '');
    const isRelayed = address?.hostname === 'www.google.com' && address.pathname === '/url';
    if (isRelayed) link.setAttribute('href', address.searchParams.get('q') ?? '');
    else if (!/^(https?|mailto|tel):$/.test(address?.protocol ?? '')) link.replaceWith(...link.childNodes);
  }

  let lost = 0;
  for (const image of all('img')) {
    const picture = blobOf(image.getAttribute('src') ?? '');
    const waiting = picture && !image.closest('td, th') ? hold(picture) : undefined;
    if (waiting) {
      const node = page.createElement('div');
      Object.assign(node.dataset, { node: 'picture', waiting, alt: image.getAttribute('alt') ?? '' });
      (image.closest(BLOCKS) ?? image).after(node);
    } else lost++;
    image.remove();
  }
  for (const paragraph of all('p'))
    if (!paragraph.textContent.trim() && !paragraph.closest('td, th')) paragraph.remove();
  return { html: page.body.innerHTML, lost };
}
