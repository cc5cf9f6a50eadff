import { marked, type MarkedToken } from 'marked';
import { ContentError } from '#domain/content/content-error.ts';
import type { Block } from '#domain/pdf/document.ts';
import { setPdf, type SetPdf } from '#platform/pdf/set-pdf.ts';
import { findPicture, withPicture } from '../business/read-picture.ts';
import { runsOf } from './runs.ts';

export type { SetPdf };

/**
 * Sets Markdown as an A4 workbook. `##` starts a page, a `- [ ]` item gets a box to tick,
 * and a rule (`---`) leaves ruled lines to write on.
 */
export async function markdownPdf(
  file: string,
  { title, subtitle, brand }: { title: string; subtitle: string; brand: string },
  markdown: string,
): Promise<SetPdf> {
  const blocks: Block[] = [];
  for (const token of marked.lexer(markdown) as MarkedToken[]) {
    const [first, second] = token.type === 'paragraph' ? (token.tokens as MarkedToken[]) : [];
    const block =
      first?.type === 'image' && !second ? await pictureOf(file, first.href) : blockOf(file, token);
    if (block) blocks.push(block);
  }
  return setPdf({ title, subtitle, author: brand, layout: 'workbook', blocks });
}

function pictureOf(file: string, name: string): Promise<Block> {
  return withPicture(findPicture(file, name), async (picture) => {
    const sized = picture.resize({ width: 1400, withoutEnlargement: true }).flatten({ background: 'white' });
    const { data, info } = await sized.jpeg().toBuffer({ resolveWithObject: true });
    return {
      type: 'picture',
      jpeg: `data:image/jpeg;base64,${data.toString('base64')}`,
      ratio: info.height / info.width,
    };
  });
}

function blockOf(file: string, token: MarkedToken): Block | undefined {
  switch (token.type) {
    case 'heading':
      return { type: token.depth <= 2 ? 'chapter' : 'heading', text: runsOf(token.tokens) };
    case 'paragraph':
      return { type: 'paragraph', text: runsOf(token.tokens) };
    case 'blockquote':
      return { type: 'quote', text: runsOf(token.tokens) };
    case 'list':
      return {
        type: 'list',
        start: token.ordered ? Number(token.start) : undefined,
        items: token.items.map((item) => ({ text: runsOf(item.tokens), box: item.task })),
      };
    case 'table':
      return {
        type: 'table',
        rows: [token.header, ...token.rows].map((row) => row.map(({ tokens }) => runsOf(tokens))),
      };
    case 'hr':
      return { type: 'writing-lines' };
    case 'space':
    case 'def':
      return undefined;
    default:
      throw new ContentError(
        `${file}: a PDF cannot show this ${token.type}; use a list or plain text: ${token.raw.slice(0, 60)}`,
      );
  }
}
