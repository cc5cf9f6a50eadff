import { basename } from 'node:path';
import type { Loader } from 'astro/loaders';
import { ContentError } from '#domain/content/content-error.ts';
import { photoId, type NamedPhoto } from '#domain/site/photos.ts';
import { contentLoader } from './content-loader.ts';
import { preparePhoto } from './prepare-photo.ts';

/** Hands each photograph to Astro's image pipeline, and reports the mistakes of all of them at once. */
export function photoLoader(list: (options: { isDev: boolean }) => NamedPhoto[]): Loader {
  return contentLoader('photos', async (context) => {
    const { store, watcher } = context;
    const entries = [];
    const problems = new Set<string>();
    for (const photo of list({ isDev: watcher !== undefined })) {
      try {
        const entry = { id: photoId(photo), filePath: await preparePhoto(photo) };
        entries.push({ ...entry, data: await context.parseData({ ...entry, data: { image: `./${basename(entry.filePath)}` } }) });
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        problems.add(error.message);
      }
    }
    if (problems.size > 0) throw new ContentError([...problems].join('\n'));
    store.clear();
    for (const entry of entries) store.set(entry);
  });
}
