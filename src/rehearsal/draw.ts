import react from '@astrojs/react/server.js';
import { experimental_AstroContainer as Container } from 'astro/container';
import { itemAt, type Item } from '#domain/catalogue/items.ts';
import { stemOf } from '#domain/publishing/addresses.ts';
import { slugOf } from '#domain/publishing/as-published.ts';
import { isMarkdown } from '#domain/publishing/file-parts.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { OPTIONAL_PAGES } from '#domain/site/shape.ts';
import { read, site } from '#site/content.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { followUpHtml } from '#tooling/site/follow-up-html.ts';

type Component = Parameters<Container['renderToString']>[0];
type Given = { params?: Record<string, string>; props?: Record<string, unknown> };

interface Page {
  default: Component;
  getStaticPaths?: () => Promise<Given[]> | Given[];
}

const FIXED_PAGES: Record<string, () => Promise<unknown>> = {
  [paths.home]: () => import('../pages/index.astro'),
  [paths.auth]: () => import('../pages/[door].astro'),
  [paths.book]: () => import('../pages/book.astro'),
  [paths.cookies]: () => import('../pages/cookies.astro'),
  [paths.pricing]: () => import('../pages/pricing.astro'),
  [paths.privacy]: () => import('../pages/privacy.astro'),
  [paths.terms]: () => import('../pages/terms.astro'),
};

function pageAt(path: string): Promise<unknown> {
  const own = (['article', 'offer'] as const).find((kind) => path.startsWith(paths[kind](''))) ?? 'own-page';
  return (
    FIXED_PAGES[path]?.() ??
    import(`../pages/_optional/${path in OPTIONAL_PAGES ? path.slice(1) : own}.astro`)
  );
}

async function render(
  loading: Promise<unknown>,
  path: string,
  props?: Given['props'],
): Promise<string | undefined> {
  const [page, container] = [
    (await loading) as Page,
    await Container.create({ astroConfig: { site: site.url } }),
  ];
  container.addServerRenderer({ renderer: react });
  container.addClientRenderer({ name: '@astrojs/react', entrypoint: '@astrojs/react/client.js' });
  const given = (await page.getStaticPaths?.())?.find(({ params = {} }) =>
    Object.values(params).includes(path.split('/').at(-1) ?? ''),
  );
  // An article that is hidden has no page.
  if (page.getStaticPaths && !given) return undefined;
  return container.renderToString(page.default, {
    props,
    ...given,
    request: new Request(new URL(path, site.url)),
    partial: false,
  });
}

async function pdfOf({ file, kind }: Item): Promise<Uint8Array | undefined> {
  if (kind !== 'guide' && kind !== 'download') return undefined;
  const { downloads } = await import('#site/guides/downloads.ts');
  return (await downloads.find(({ id }) => id === stemOf(file))?.pdf())?.bytes;
}

function htmlOf({ file, kind, page }: Item): Promise<string | undefined> | undefined {
  if (kind === 'lesson') return render(import('./lesson.astro'), paths.courses, { file });
  if (file === 'content/follow-up.yaml') return followUpHtml({ site, read });
  if (kind === 'page' && page && isMarkdown(file))
    return render(import('../pages/_optional/written-page.astro'), page);
  const path = kind === 'article' ? paths.article(slugOf(file, readContentFile(file))) : page;
  return path && isOffered(path) ? render(pageAt(path), path) : undefined;
}

/** A file as the site's own components draw it. */
export async function draw(file: string): Promise<{ html?: string; pdf?: Uint8Array }> {
  const item = itemAt(file);
  return item ? { html: await htmlOf(item), pdf: await pdfOf(item) } : {};
}
