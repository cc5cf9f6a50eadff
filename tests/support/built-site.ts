import { globSync } from 'node:fs';

/** Every page of a built site, as `{ file, path }`. */
export function pagesIn(directory) {
  return globSync('**/*.html', { cwd: directory })
    .sort()
    .map((file) => ({
      file: `${directory}/${file}`,
      path: `/${file.replace(/(^|\/)index\.html$|\.html$/, '')}`,
    }));
}
