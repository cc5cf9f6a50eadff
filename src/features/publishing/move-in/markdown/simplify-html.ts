import type { Element, Root } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { shifted } from '#ui/rich/shifted.ts';
import { element, rewrite, type Made } from './html.ts';

const attribute = ({ properties }: Element, name: string): string => String(properties[name] ?? '');

/** A Markdown table is lines of words under a row of headings. Any other only laid things out. */
function table(found: Element): Made {
  const [rows, cells] = [selectAll('tr', found), selectAll('td, th', found)];
  if (
    rows.length < 2 ||
    cells.length <= rows.length ||
    select('td :is(img, table, h1, h2, h3, pre, iframe)', found)
  )
    return [
      'div',
      ...selectAll(':scope > caption, :scope > * > tr > *', found).map(({ children }) =>
        element(['div', ...children]),
      ),
    ];
  for (const block of selectAll(
    ':is(td, th) :is(p, div, br, ul, ol, li, blockquote, h4, h5, h6, hr, figure, img)',
    found,
  ))
    Object.assign(block, element(['span', ' ', ...block.children, ' ']));
  for (const cell of selectAll('td, th', rows[0])) {
    cell.tagName = 'th';
    // A screen reader needs every column to have a heading.
    if (!toString(cell).trim()) cell.children = [{ type: 'text', value: '–' }];
  }
  return [
    'div',
    element(['table', ...rows]),
    element(['figcaption', ...(select('caption', found)?.children ?? [])]),
  ];
}

function picture(found: Element): Made | null {
  const isTracker = ['width', 'height'].some((side) => found.properties[side] === 1);
  // A plugin that loads pictures late leaves a blank in `src`.
  const src = ['dataLazySrc', 'dataSrc', 'src'].map((name) => attribute(found, name)).find(Boolean);
  return src && !isTracker
    ? ['img', { src, alt: attribute(found, 'alt').trim() || attribute(found, 'title') }]
    : null;
}

/** Brings HTML down to what Markdown can say. */
export function simplifyHtml(html: Root, note: (loss: string) => void): void {
  const leaveOut = (what: string) => (): null => (note(`${what} was left out.`), null);
  rewrite(html, {
    'style, noscript, template, [hidden], [style*="display:none"], [style*="display: none"]': () => null,
    script: leaveOut('A script'),
    form: leaveOut('A form'),
    'object, embed, canvas, math': leaveOut('Something embedded'),
    'input, select, textarea, button, base': () => null,
    table,
    img: picture,
    // An address that stands alone is how WordPress writes an embed too.
    iframe: (frame) => [
      'div',
      element(['p', (attribute(frame, 'dataSrc') || attribute(frame, 'src')).replace(/^\/\//, 'https://')]),
    ],
    'audio, video': (player) => {
      const href = attribute(player, 'src') || attribute(select('source', player) ?? player, 'src');
      note(`A recording was not copied: ${href}`);
      return [
        'div',
        element([
          'p',
          element([
            'a',
            { href },
            player.tagName === 'audio' ? 'Listen to the recording' : 'Watch the video',
          ]),
        ]),
      ];
    },
    'a[href^="#"]': (link) => (/^\s*↩/.test(toString(link)) ? null : ['span', ...link.children]),
    'sup, sub': (found) => {
      const { digits, sign } = shifted(toString(found), found.tagName === 'sup' ? 'raised' : 'lowered');
      return digits ? ['span', digits] : ['span', sign, ...found.children];
    },
    'cite br': () => ['span', ' '],
    'blockquote > cite, blockquote > footer': (source) => [
      'p',
      /^\s*\p{Pd}/u.test(toString(source)) ? '' : '— ',
      ...source.children,
    ],
    'dt, summary': ({ children }) => ['p', element(['strong', ...children])],
    'dl, dd, details': ({ children }) => ['div', ...children],
    'u, :is(h1, h2, h3, h4, h5, h6) :is(strong, b)': ({ children }) => ['span', ...children],
  });
}
