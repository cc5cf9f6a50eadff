import { marked, type MarkedToken, type Token } from 'marked';
import { ContentError } from '#domain/content/content-error.ts';
import type { Block, Run } from '#domain/pdf/document.ts';
import { setPdf, type SetPdf } from '#platform/pdf/set-pdf.ts';

export type { SetPdf };

/**
 * Sets Markdown as an A4 workbook. `##` starts a page, a `- [ ]` item gets a box to tick,
 * and a rule (`---`) leaves ruled lines to write on.
 */
export function markdownPdf(
  file: string,
  { title, subtitle, brand }: { title: string; subtitle: string; brand: string },
  markdown: string,
): Promise<SetPdf> {
  const blocks = marked.lexer(markdown).flatMap((token) => blockOf(file, token as MarkedToken) ?? []);
  return setPdf({ title, subtitle, author: brand, layout: 'workbook', blocks });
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

function runsOf(tokens: Token[], look: Omit<Run, 'text'> = {}): Run[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'strong') return runsOf(token.tokens, { ...look, style: 'bold' });
    if (token.type === 'em') return runsOf(token.tokens, { ...look, style: 'italic' });
    if (token.type === 'link') return runsOf(token.tokens, { ...look, link: token.href });
    if (token.type === 'br') return [{ ...look, text: '\n' }];
    if ('tokens' in token && token.tokens) return runsOf(token.tokens, look);
    return 'text' in token ? [{ ...look, text: token.text.replaceAll('\n', ' ') }] : [];
  });
}
