import { chromium, type Page, type Request } from '@playwright/test';
import { createApp } from '#functions/app.ts';
import { systemClock } from '#platform/clock.ts';
import { builtSite } from '../build-site.ts';
import { connect } from '../connect.ts';
import { findBrowser, OFFLINE_FLAGS } from '../programs/browser.ts';
import { signInAs } from '../seed/sign-in.ts';
import { portsFrom, urlOf } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';
import { pagesIn } from './built-pages.ts';
import { countReads } from './count-reads.ts';
import { weigh } from './weigh.ts';

const VIEWERS = { public: undefined, tool: undefined, member: 'member', admin: 'owner' } as const;

/** What each page of the demo costs to open: its bytes, its API requests, and the documents that those read. */
export async function benchScreens(): Promise<void> {
  await withStack(builtSite, async (port, site = '') => {
    const dependencies = connect(portsFrom(port), { clock: systemClock });
    const { api } = createApp(dependencies);
    const browser = await chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });

    async function measure(
      page: Page,
      path: string,
    ): Promise<Record<'JS kB' | 'all kB' | 'requests' | 'reads', number>> {
      const asked: Request[] = [];
      page.on(
        'request',
        (request) => request.method() === 'GET' && request.url().includes('/api/') && asked.push(request),
      );
      const { js, total } = await weigh(page, () => page.goto(path));
      await page.close();
      // A GET changes nothing, so asking again here, where reads can be counted, costs the same.
      const reads = await countReads(dependencies.db, () =>
        Promise.all(asked.map(async (request) => api.request(request.url(), { headers: request.headers() }))),
      );
      return { 'JS kB': Number(js.toFixed(1)), 'all kB': Math.round(total), requests: asked.length, reads };
    }

    try {
      for (const [kind, viewer] of Object.entries(VIEWERS)) {
        const context = await browser.newContext({ baseURL: urlOf(port) });
        if (viewer) await signInAs(await context.newPage(), viewer);
        const rows = [];
        for (const { path } of pagesIn(site).filter((page) => page.kind === kind))
          rows.push({ path, ...(await measure(await context.newPage(), path)) });
        console.log(viewer ? `Each ${kind} screen` : `The five heaviest of ${rows.length} ${kind} pages`);
        console.table(viewer ? rows : rows.sort((a, b) => b['all kB'] - a['all kB']).slice(0, 5));
        console.log(`The most JavaScript: ${Math.max(...rows.map((row) => row['JS kB']))} kB`);
        await context.close();
      }
    } finally {
      await browser.close();
      await dependencies.db.terminate();
    }
  });
}
