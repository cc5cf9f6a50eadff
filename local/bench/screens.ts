import { chromium, type BrowserContext, type Request } from '@playwright/test';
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
import { firstRecord, otherTabs } from './views.ts';
import { weigh } from './weigh.ts';

const VIEWERS = { public: undefined, tool: undefined, member: 'member', admin: 'owner' } as const;

type Row = { path: string } & Record<'JS kB' | 'live kB' | 'all kB' | 'requests' | 'reads', number>;

/** What each page of the demo costs to open: its bytes, its API requests, and the documents that those read. */
export async function benchScreens(): Promise<void> {
  await withStack(builtSite, async (port, site = '') => {
    const dependencies = connect(portsFrom(port), { clock: systemClock });
    const { api } = createApp(dependencies);
    const browser = await chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });

    /** A row for the address, then one for its first record and each of its other tabs, and for that record's. */
    async function measure(context: BrowserContext, path: string, deep: boolean): Promise<Row[]> {
      const page = await context.newPage();
      const asked: Request[] = [];
      const record = (request: Request): unknown =>
        request.method() === 'GET' && request.url().includes('/api/') && asked.push(request);
      page.on('request', record);
      const { js, total, live } = await weigh(page, () => page.goto(path));
      page.off('request', record);
      const firstOfList = deep && !path.includes('?') ? await firstRecord(page) : undefined;
      const tabs = deep ? await otherTabs(page) : [];
      await page.close();
      // A GET changes nothing, so asking again here, where reads can be counted, costs the same.
      const reads = await countReads(dependencies.db, () =>
        Promise.all(asked.map(async (request) => api.request(request.url(), { headers: request.headers() }))),
      );
      const rows = [
        {
          path: path.replace(/id=[^&]+/, 'id=…'),
          'JS kB': Number(js.toFixed(1)),
          'live kB': Math.round(live),
          'all kB': Math.round(total),
          requests: asked.length,
          reads,
        },
      ];
      for (const tab of tabs) rows.push(...(await measure(context, tab, false)));
      return firstOfList ? [...rows, ...(await measure(context, firstOfList, true))] : rows;
    }

    try {
      for (const [kind, viewer] of Object.entries(VIEWERS)) {
        const context = await browser.newContext({ baseURL: urlOf(port), serviceWorkers: 'block' });
        if (viewer) await signInAs(await context.newPage(), viewer);
        const rows = [];
        for (const { path } of pagesIn(site).filter((page) => page.kind === kind))
          rows.push(...(await measure(context, path, viewer !== undefined)));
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
