import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import type { PrecacheEntry } from 'workbox-precaching';
import { paths } from '#domain/site/paths.ts';
import { fromRoot } from '../root.ts';

const ADDRESS = '/service-worker.js';

/** A file under `_astro` or `brand`, as a page, a script or a style sheet names it. */
const NAMED = /(?:(_astro|brand)\/|\.\/)([\w./[\]-]+\.(?:js|css|woff2|png))/g;

async function bundle(files: PrecacheEntry[]): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fromRoot('src/service-worker/worker.ts')],
    bundle: true,
    minify: true,
    write: false,
    define: { KEPT_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles[0]?.text ?? '';
}

/** The member app's pages and all that they can load, but for the Firestore SDK, which is of no use offline. */
function filesToKeep(directory: string): PrecacheEntry[] {
  const read = (file: string): string => readFileSync(join(directory, file), 'latin1');
  const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
  const files = new Set(
    globSync('**/*.html', { cwd: directory })
      .filter((file) => `/${file}` === `${paths.signIn}.html` || read(file).includes('data-app="member"'))
      .sort(),
  );
  for (const file of files)
    for (const [, folder = '_astro', name] of read(file).matchAll(NAMED)) {
      const named = `${folder}/${name}`;
      if (existsSync(join(directory, named)) && !read(named).includes('google.firestore.v1.Firestore'))
        files.add(named);
    }
  const entries = [...files].map((file) => ({
    url: `/${file.replace(/\.html$/, '')}`,
    // These have their hash in their name.
    revision: file.startsWith('_astro/') ? null : hash(read(file)),
  }));
  // Hosting makes this one, and signing in cannot start without it.
  return [...entries, { url: '/__/firebase/init.json', revision: hash(JSON.stringify(entries)) }];
}

export const serviceWorker: AstroIntegration = {
  name: 'service-worker',
  hooks: {
    // With hot reload it keeps nothing, and so also clears what a build kept at the same address.
    'astro:server:setup': ({ server }) =>
      void server.middlewares.use(ADDRESS, (_, response) => {
        void bundle([]).then((code) => response.setHeader('Content-Type', 'text/javascript').end(code));
      }),
    async 'astro:build:done'({ dir }) {
      const directory = fileURLToPath(dir);
      await writeFile(join(directory, ADDRESS), await bundle(filesToKeep(directory)));
    },
  },
};
