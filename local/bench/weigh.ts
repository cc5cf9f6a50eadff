import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

interface Weight {
  /** Without `live`. */
  js: number;
  /** The Firestore SDK, which a conversation loads once its messages are on screen. */
  live: number;
  total: number;
  code: string;
}

function kilobytes(bodies: (Buffer | string)[]): number {
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

function isFirestore(script: string): boolean {
  return script.includes('google.firestore.v1.Firestore');
}

/** Loads a page, and gives its gzipped weight in kB (1,000 bytes) along with all of its JavaScript. */
export async function weigh(page: Page, load: () => Promise<unknown>): Promise<Weight> {
  const responses: Response[] = [];
  const record = (response: Response): number => responses.push(response);
  page.on('response', record);
  // A conversation's live connection stays open, so there the network is never idle.
  const listening = page.waitForResponse(/\/Listen\/channel/, { timeout: 0 }).catch(() => undefined);
  await load();
  await Promise.race([page.waitForLoadState('networkidle'), listening]);
  page.off('response', record);

  const isFile = (response: Response): boolean =>
    response.url().includes('/_astro/') || !['fetch', 'xhr'].includes(response.request().resourceType());
  const files = await Promise.all(
    responses.filter(isFile).map(async (response) => ({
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
  return {
    js: kilobytes(scripts.filter((script) => !isFirestore(script))),
    live: kilobytes(scripts.filter(isFirestore)),
    total: kilobytes(files.map(({ body }) => body)),
    code: scripts.join('\n'),
  };
}
