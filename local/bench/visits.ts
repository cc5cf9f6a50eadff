import { chromium, type BrowserContext } from '@playwright/test';
import { paths } from '#domain/site/paths.ts';
import { builtSite } from '../build-site.ts';
import { findBrowser, OFFLINE_FLAGS } from '../programs/browser.ts';
import { signInAs } from '../seed/sign-in.ts';
import { urlOf } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';
import { median } from './median.ts';

const RUNS = 5;

/** As Chrome's own tools have it, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const PHONE_SLOWDOWN = 4;

/** Milliseconds from asking for the member's home until its next step is on screen. */
async function visit(context: BrowserContext): Promise<number> {
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_4G);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: PHONE_SLOWDOWN });
  await page.goto(paths.dashboard, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(
    () => document.querySelector('[aria-label=Now]') && performance.now(),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 });
  const time = Number(await shownAt.jsonValue());
  await page.close();
  return time;
}

/** The member's home on a slow phone: first with nothing but a sign-in, and then again. */
export async function benchVisits(): Promise<void> {
  await withStack(builtSite, async (port) => {
    const browser = await chromium.launch({ executablePath: await findBrowser(), args: OFFLINE_FLAGS });
    const options = { baseURL: urlOf(port), viewport: { width: 390, height: 844 } };
    try {
      const signedIn = await browser.newContext({ ...options, serviceWorkers: 'block' });
      await signedIn.route('**/api/today', (route) => route.abort());
      await signInAs(await signedIn.newPage(), 'member');
      const storageState = await signedIn.storageState({ indexedDB: true });
      await signedIn.close();

      const runs: [number, number][] = [];
      while (runs.length < RUNS) {
        const context = await browser.newContext({ ...options, storageState });
        runs.push([await visit(context), await visit(context)]);
        await context.close();
      }
      const [first, second] = [median(runs.map(([time]) => time)), median(runs.map(([, time]) => time))];
      console.log(
        `First visit ${Math.round(first)} ms, second ${Math.round(second)} ms: ${(second / first).toFixed(2)}x`,
      );
    } finally {
      await browser.close();
    }
  });
}
