// Loaded only when an email is drawn, which keeps the Markdown parser out of the function's start.
import type { Paragraph, PhrasingContent, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { AS_WORDS, withComponents } from '#domain/content/components.ts';
import { ContentError } from '#domain/content/content-error.ts';
import { ApiError } from '#domain/errors.ts';
import type { Email } from '#domain/sales/newsletter/email.ts';

function plainParagraph(text: string): Paragraph {
  const lines = text.split(/\r?\n/).map((value): PhrasingContent => ({ type: 'text', value }));
  return {
    type: 'paragraph',
    children: lines.flatMap((line) => [{ type: 'break' } as const, line]).slice(1),
  };
}

/** An article's callout becomes its words, and its video a link. */
export function readMessage(message: string, format: Email['format']): Root {
  if (format === 'text') return { type: 'root', children: message.split(/\s*\n\s*\n/).map(plainParagraph) };
  try {
    const markdown = withComponents('In the message', message, AS_WORDS);
    return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  } catch (error) {
    throw error instanceof ContentError
      ? new ApiError('invalid', error.message, { message: error.message })
      : error;
  }
}
