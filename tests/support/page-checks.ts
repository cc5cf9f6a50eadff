import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export async function expectAccessible(page) {
  // Colours are judged at rest, not halfway through a change of theme.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect.soft(overflow, 'pixels of sideways scroll').toBe(0);
}

/** Loads a page, and gives its gzipped weight in kB (1,000 bytes) along with all of its JavaScript. */
export async function weigh(page, load) {
  const responses = [];
  const record = (response) => responses.push(response);
  page.on('response', record);
  await load();
  await page.waitForLoadState('networkidle');
  page.off('response', record);

  const files = await Promise.all(
    responses
      .filter(
        (response) =>
          /\/_astro\//.test(response.url()) || !['fetch', 'xhr'].includes(response.request().resourceType()),
      )
      .map(async (response) => ({
        isScript: response.request().resourceType() === 'script',
        body: await response.body(),
      })),
  );
  const inline = await page.evaluate(() =>
    [...document.querySelectorAll('script:not([src]):not([type*=json])')]
      .map((script) => script.textContent)
      .join('\n'),
  );
  const scripts = [inline, ...files.filter(({ isScript }) => isScript).map(({ body }) => body.toString())];
  const kilobytes = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  return {
    js: kilobytes(scripts),
    total: kilobytes(files.map(({ body }) => body)),
    code: scripts.join('\n'),
  };
}

const targets = new Map();

export async function expectLinksToWork(page, request) {
  const { origin, pathname } = new URL(page.url());
  const links = await page.evaluate(() =>
    [...document.querySelectorAll('a[href], link[href]')].map((link) => link.href),
  );
  for (const link of new Set(links)) {
    const url = new URL(link);
    if (url.origin !== origin) continue;
    if (!targets.has(url.pathname)) {
      const response = await request.get(url.pathname);
      targets.set(url.pathname, { status: response.status(), text: await response.text() });
    }
    const { status, text } = targets.get(url.pathname);
    if (url.pathname !== pathname) expect.soft(status, `the link to ${url.pathname}`).toBe(200);
    if (!url.hash) continue;
    const html = url.pathname === pathname ? await page.content() : text;
    expect
      .soft(html.includes(`id="${decodeURIComponent(url.hash.slice(1))}"`), `the target of ${link}`)
      .toBe(true);
  }
}
