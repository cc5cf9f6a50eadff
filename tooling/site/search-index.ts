import { join } from 'node:path';
import { close, createIndex, type HTMLFile } from 'pagefind';
import { isUnspaced, searchWords } from '#domain/text/search-words.ts';

/** How much of a clause with no spaces can be found from each of its characters. */
const REACH = 12;

/** Pagefind knows neither that Ł is an L nor where a Japanese word starts, so each page is told, in a field that is not shown. */
function withSpellings(html: string): string {
  const text = html.replace(/<(script|style)[^]*?<\/\1>|<[^>]*>/g, ' ');
  const foreign = text.match(/\p{L}+/gu)?.filter((word) => /[^\p{ASCII}]/u.test(word)) ?? [];
  const spellings = searchWords(foreign.join(' ')).flatMap((word) =>
    isUnspaced(word) ? [...word].map((_, from, all) => all.slice(from, from + REACH).join('')) : word,
  );
  if (spellings.length === 0) return html;
  return html.replace(
    '</body>',
    `<i data-pagefind-meta="spellings:${[...new Set(spellings)].join(' ')}"></i></body>`,
  );
}

/** Indexes what each page marks with `data-pagefind-body`, into the files that `/search` fetches. */
export async function writeSearchIndex(directory: string, pages: HTMLFile[]): Promise<void> {
  try {
    const { index, errors } = await createIndex();
    if (index) {
      for (const page of pages)
        errors.push(...(await index.addHTMLFile({ ...page, content: withSpellings(page.content) })).errors);
      errors.push(...(await index.writeFiles({ outputPath: join(directory, 'pagefind') })).errors);
    }
    if (errors.length > 0) throw new Error(`The search index could not be built: ${errors.join('; ')}`);
  } finally {
    await close();
  }
}
