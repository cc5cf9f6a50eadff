// Stands in for `astro:content`, whose store exists only inside a build. It fills the real collections with their real loaders.
import { posix } from 'node:path';
import { createSatteriMarkdownProcessor } from '@astrojs/markdown-satteri';
import type { MarkdownHeading } from 'astro';
import type { Loader, LoaderContext } from 'astro/loaders';
import { createComponent, render as template, unescapeHTML } from 'astro/runtime/server/index.js';
import { escaped } from '#domain/content/tags.ts';
import type { NamedPhoto } from '#domain/site/photos.ts';
import { findPicture } from '#tooling/business/read-picture.ts';

type Texts = 'blog' | 'legal' | 'offers' | 'pages';

interface Entry {
  id: string;
  data: unknown;
  filePath?: string;
  /** Left as Markdown until it is asked for, since a preview shows one of them. */
  rendered?: { html: string };
}

/** Any file in the folder from which each shape is named. */
const NAMED_IN: Record<NamedPhoto['shape'], string> = {
  cover: 'content/blog/article.md',
  portrait: 'content/founder.yaml',
  scene: 'content/pages/page.yaml',
};

const filled = new Map<string, Promise<Entry[]>>();

export function defineCollection(collection: { loader: Loader }): { loader: Loader } {
  return collection;
}

async function fill(name: Texts): Promise<Entry[]> {
  const { collections } = await import('../content.config.ts');
  const entries: Entry[] = [];
  const context = {
    store: { clear: () => undefined, set: (entry: Entry) => entries.push(entry) },
    renderMarkdown: (html: string) => ({ html }),
  };
  await (collections[name] as { loader: Loader }).loader.load(context as unknown as LoaderContext);
  return entries;
}

export async function getCollection(name: Texts): Promise<Entry[]> {
  if (!filled.has(name)) filled.set(name, fill(name));
  return [...((await filled.get(name)) ?? [])];
}

export async function getEntry(name: 'legal' | 'photos', id: string): Promise<Entry | undefined> {
  if (name === 'legal') return (await getCollection(name)).find((entry) => entry.id === id);
  const [, shape, named = ''] = /^(\w+):(.*)/.exec(id) ?? [];
  return {
    id,
    data: {
      image: findPicture(NAMED_IN[shape as keyof typeof NAMED_IN], named),
    },
  };
}

export async function render({
  rendered,
  filePath = '',
}: Entry): Promise<{ Content: unknown; headings: MarkdownHeading[] }> {
  const processor = await createSatteriMarkdownProcessor({ syntaxHighlight: false });
  const { code, metadata } = await processor.render(rendered?.html ?? '');
  const folder = `content/${posix.basename(posix.dirname(filePath))}`;
  const html = code.replace(/__ASTRO_IMAGE_="([^"]+)"/g, (_, json: string) => {
    const { src, alt = '' } = JSON.parse(json.replace(/&(quot|#x22);/g, '"')) as {
      src: string;
      alt?: string;
    };
    return `data-picture="${escaped(posix.join(folder, src))}" alt="${escaped(alt)}"`;
  });
  return { Content: createComponent(() => template`${unescapeHTML(html)}`), headings: metadata.headings };
}
