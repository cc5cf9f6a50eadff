import type { Loader, LoaderContext } from 'astro/loaders';
import { onDisk } from './content-path.ts';

/** A loader that fills its collection once, and under `npm run dev` again after each change to `content/`. */
export function contentLoader(name: string, fill: (context: LoaderContext) => Promise<void>): Loader {
  return {
    name,
    async load(context) {
      context.watcher?.add(onDisk('content')).on('all', (_event, path) => {
        if (path.startsWith(onDisk('content'))) fill(context).catch((error) => context.logger.error(String(error)));
      });
      await fill(context);
    },
  };
}
