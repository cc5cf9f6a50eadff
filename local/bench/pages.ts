import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { isPublished } from '#domain/blog/article.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import { paths } from '#domain/site/paths.ts';
import { localDate } from '#domain/time/calendar.ts';
import { readArticles } from '#tooling/content/read-articles.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { fromRoot } from '#tooling/root.ts';
import { buildSite } from '../build-site.ts';
import { findBrowser, OFFLINE_FLAGS } from '../programs/browser.ts';
import { serveSite } from '../server/serve-site.ts';
import { SetupError } from '../setup-error.ts';
import { findFreeSpan, HOST, urlOf } from '../stack/ports.ts';
import { median } from './median.ts';

const RUNS = 7;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

/** Lighthouse's mobile profile on the production build, served alone: an emulator would take its turn at the cores. */
export async function benchPages(): Promise<void> {
  const server = createServer(serveSite(await productionSite())).listen(0, HOST);
  await once(server, 'listening');
  const site = urlOf((server.address() as AddressInfo).port);
  const port = await findFreeSpan();
  const args = [...OFFLINE_FLAGS, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ executablePath: await findBrowser(), args });
  try {
    const rows: Record<string, unknown> = {};
    for (const path of [paths.home, paths.pricing, ...longestArticle()]) {
      const runs: Result[] = [];
      while (runs.length < RUNS) runs.push(await audit(site + path, port));
      rows[path] = medians(runs);
    }
    console.log(`Lighthouse, mobile, the median of ${RUNS} runs, in Chromium ${browser.version()}`);
    console.table(rows);
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}

async function productionSite(): Promise<string> {
  console.log('Building the production site');
  const directory = fromRoot('.cache', 'bench-site');
  await buildSite(directory, { demo: false });
  return directory;
}

function longestArticle(): string[] {
  const { site, facts } = openContent(readContentFile, { samples: false });
  return readArticles(facts)
    .filter(({ fields }) => isPublished(fields, localDate(new Date(), site.timeZone)))
    .sort((a, b) => b.body.length - a.body.length)
    .slice(0, 1)
    .map(({ id }) => paths.article(id));
}

async function audit(url: string, port: number, triesLeft = 2): Promise<Result> {
  const result = (await lighthouse(url, { port, onlyCategories: CATEGORIES }))?.lhr;
  // Chromium now and then loses the start of a trace, which says nothing about the page.
  if (result?.runtimeError?.code === 'NO_NAVSTART' && triesLeft > 0) return audit(url, port, triesLeft - 1);
  if (!result || result.runtimeError)
    throw new SetupError(`Lighthouse failed on ${url}: ${result?.runtimeError?.message}`);
  return result;
}

function medians(runs: Result[]): Record<string, number> {
  const middle = (of: (run: Result) => number | null | undefined): number =>
    median(runs.map((run) => of(run) ?? NaN));
  const measured = (name: string): number => middle(({ audits }) => audits[name]?.numericValue);
  return {
    ...Object.fromEntries(
      CATEGORIES.map((name) => [name, Math.round(100 * middle((run) => run.categories[name]?.score))]),
    ),
    'LCP ms': Math.round(measured('largest-contentful-paint')),
    'TBT ms': Math.round(measured('total-blocking-time')),
    CLS: Number(measured('cumulative-layout-shift').toFixed(3)),
    kB: Math.round(measured('total-byte-weight') / 1000),
  };
}
