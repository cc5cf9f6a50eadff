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
