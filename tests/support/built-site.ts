import { globSync, readFileSync } from 'node:fs';

/** Every page of a built site, as `{ file, path }`. A former address, which only redirects, is not one. */
export function pagesIn(directory) {
  return globSync('**/*.html', { cwd: directory })
    .filter((file) => !readFileSync(`${directory}/${file}`, 'utf8').includes('http-equiv="refresh"'))
    .sort()
    .map((file) => ({
      file: `${directory}/${file}`,
      path: `/${file.replace(/(^|\/)index\.html$|\.html$/, '')}`,
    }));
}
