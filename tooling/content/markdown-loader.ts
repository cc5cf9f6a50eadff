import { pathToFileURL } from 'node:url';
import type { Loader, LoaderContext } from 'astro/loaders';
import { AS_HTML, withComponents } from '#domain/content/components.ts';
import { contentLoader } from './content-loader.ts';
import { contentPath, onDisk } from './content-path.ts';
import type { MarkdownFile } from './markdown-folder.ts';

type Read = (options: { isDev: boolean }) => MarkdownFile<object>[];

/** Stands in for Astro's glob loader, which reads only UTF-8 and words its errors for developers. */
export function markdownLoader(read: Read): Loader {
  async function fill(context: LoaderContext): Promise<void> {
    const { store, watcher } = context;
    const entries = await Promise.all(
      read({ isDev: watcher !== undefined }).map(async ({ id, file, fields, body }) => {
        const entry = { id, data: { ...fields }, filePath: contentPath(file) };
        const rendered = await context.renderMarkdown(withComponents(file, body, AS_HTML), { fileURL: pathToFileURL(onDisk(file)) });
        return { ...entry, rendered, assetImports: rendered.metadata?.imagePaths };
      }),
    );
    store.clear();
    for (const entry of entries) store.set(entry);
  }

  return contentLoader('markdown-folder', fill);
}
