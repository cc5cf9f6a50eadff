import type { Facts } from '#domain/content/facts.ts';
import { isMarkdown } from '#domain/publishing/file-parts.ts';
import { writtenPageSchema, type WrittenPage } from '#domain/site/written-page.ts';
import { readMarkdownFolder, type MarkdownFile } from './markdown-folder.ts';

/** The pages that are written in Markdown. One whose name starts with an underscore is kept back. */
export function readWrittenPages(facts: Facts): MarkdownFile<WrittenPage>[] {
  return readMarkdownFolder('pages', writtenPageSchema, facts, (name) => isMarkdown(name) && !name.startsWith('_'));
}
