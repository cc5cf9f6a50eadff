import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { decodeText } from '#domain/content/decode-text.ts';

/** Takes over `?raw` imports of content, because Vite's own would garble anything but UTF-8. */
export function contentText(): Plugin {
  return {
    name: 'content-text',
    enforce: 'pre',
    load(id) {
      const file = /^(.*\/content\/.*)\?raw$/.exec(id)?.[1];
      if (!file) return undefined;
      this.addWatchFile(file);
      return `export default ${JSON.stringify(decodeText(readFileSync(file)))}`;
    },
  };
}
