import { readdirSync, existsSync } from 'node:fs';
import type * as z from 'zod';
import { AS_WORDS, withComponents } from '#domain/content/components.ts';
import type { Facts } from '#domain/content/facts.ts';
import { parseMarkdown } from '#domain/content/front-matter.ts';
import { ContentError } from '#domain/content/content-error.ts';
import { slugify } from '#domain/text/words.ts';
import { onDisk } from './content-path.ts';
import { checkImages } from './check-images.ts';
import { readContentFile } from './read-content.ts';

export interface MarkdownFile<Fields> {
  /** The last part of its address: the `slug` field, or else the file's name. */
  id: string;
  file: string;
  fields: Fields;
  body: string;
  /** The body as plain Markdown, with each component as its words. */
  words: string;
}

const MARKDOWN = /\.(mdx?|markdown)$/i;
const MISSAVED = /^[^.]+$|\.(txt|rtf|docx?|odt|pages)$/i;

/** Reads each Markdown file in a folder of `content/`, and reports the mistakes of all of them at once. */
export function readMarkdownFolder<Fields extends { title: string; slug?: string }>(
  folder: string,
  schema: z.ZodType<Fields>,
  facts: Facts,
  isWanted: (name: string) => boolean = () => true,
): MarkdownFile<Fields>[] {
  const read = new Map<string, MarkdownFile<Fields>>();
  const problems: string[] = [];
  for (const name of fileNames(`content/${folder}`).filter(isWanted)) {
    const file = `content/${folder}/${name}`;
    try {
      if (MISSAVED.test(name)) throw new ContentError(`${file}: save it as plain text, with a name that ends in .md.`);
      if (!MARKDOWN.test(name)) continue;
      const text = readContentFile(file);
      const { fields, body } = parseMarkdown(file, text, schema, facts);
      checkImages(file, text);
      const words = withComponents(file, body, AS_WORDS);
      const id = slugify(fields.slug ?? name.replace(MARKDOWN, ''));
      if (!id) throw new ContentError(`${file}: its address would be empty; put a letter or a digit in its name.`);
      const twin = read.get(id);
      if (twin) throw new ContentError(`${file}: its address, "${id}", is also that of ${twin.file}; rename one.`);
      read.set(id, { id, file, fields, body, words });
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new ContentError(problems.join('\n'));
  return [...read.values()];
}

/** Leaves out the hidden and lock files that editors' tools keep beside the real ones. */
function fileNames(folder: string): string[] {
  if (!existsSync(onDisk(folder))) return [];
  return readdirSync(onDisk(folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^[.~#]/.test(entry.name))
    .map(({ name }) => name)
    .sort();
}
