import { join } from 'node:path';
import { close, createIndex, type HTMLFile } from 'pagefind';

/** Indexes what each page marks with `data-pagefind-body`, into the files that `/search` fetches. */
export async function writeSearchIndex(directory: string, pages: HTMLFile[]): Promise<void> {
  try {
    const { index, errors } = await createIndex();
    if (index) {
      for (const page of pages) errors.push(...(await index.addHTMLFile(page)).errors);
      errors.push(...(await index.writeFiles({ outputPath: join(directory, 'pagefind') })).errors);
    }
    if (errors.length > 0) throw new Error(`The search index could not be built: ${errors.join('; ')}`);
  } finally {
    await close();
  }
}
